import { logError } from "@/lib/platform/log";
import { db } from "@/lib/platform/runtime";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  try {
    await db().event.findFirst({ select: { id: true } });
    return Response.json({ status: "ok" });
  } catch (error) {
    logError("The database does not answer", error);
    return Response.json({ status: "database unavailable" }, { status: 503 });
  }
}
