import { json, readJson, withToken } from "@/lib/api/http";
import { screenProbe } from "@/lib/replay/bench/screen-probe";

export function POST(request: Request): Promise<Response> {
  return withToken(request, "screen", async (scope) => {
    const answer = await screenProbe(scope, await readJson(request));
    return "outage" in answer ? json({ error: answer.outage }, 503) : json(answer);
  });
}
