import { refuseOtherSite } from "@/app/_lib/other-site";
import { requireOrganizer } from "@/app/_lib/session";
import type { SolverLine } from "@/components/schedule/request-preview";
import { runSolver } from "@/lib/schedule/run-solver";
import { answer } from "../answer";

/** Streams progress and then the preview, a JSON value a line. The run lasts only as long as someone is listening. */
export async function POST(
  request: Request,
  { params }: RouteContext<"/organize/[slug]/schedule/solve">,
): Promise<Response> {
  const scope = await requireOrganizer((await params).slug);
  const refusal = refuseOtherSite(request);
  if (refusal) return refusal;
  const query = Object.fromEntries(new URL(request.url).searchParams);
  const options = { ...query, fromScratch: query.mode === "scratch" };

  const listening = new AbortController();
  const lines = new ReadableStream<string>({
    async start(stream) {
      const { signal } = listening;
      const send = (line: SolverLine) => signal.aborted || stream.enqueue(`${JSON.stringify(line)}\n`);
      const result = await answer(runSolver(scope, options, { signal, onProgress: (progress) => send({ progress }) }));
      send("value" in result ? { preview: result.value } : result);
      if (!signal.aborted) stream.close();
    },
    cancel: () => listening.abort(),
  });
  request.signal.addEventListener("abort", () => listening.abort());
  return new Response(lines.pipeThrough(new TextEncoderStream()), {
    // Compression or a proxy's buffer would hold the progress back.
    headers: {
      "content-type": "application/x-ndjson",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
