import type { Preview } from "@/lib/schedule/preview";
import type { Progress } from "@/lib/solver/effort";

type Outcome = { preview: Preview } | { error: string };

/** One line of the solver's answer. */
export type SolverLine = { progress: Progress } | Outcome;

const CUT_OFF = { error: "The server could not be reached, or you are signed out. Nothing has changed." };

/** Runs the solver on the server. Aborting the request is what cancels it. */
export async function requestPreview(
  address: string,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Outcome> {
  try {
    const response = await fetch(address, { method: "POST", signal, redirect: "error" });
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop()!;
      for (const line of lines.map((text): SolverLine => JSON.parse(text))) {
        if (!("progress" in line)) return line;
        onProgress(line.progress);
      }
    }
    return CUT_OFF;
  } catch {
    return CUT_OFF;
  }
}
