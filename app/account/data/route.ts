import { jsonDownload } from "@/app/_lib/download";
import { requireUser } from "@/app/_lib/session";
import { accountData } from "@/lib/speakers/own-data";

export async function GET(): Promise<Response> {
  return jsonDownload("stagedoor-account.json", await accountData(await requireUser()));
}
