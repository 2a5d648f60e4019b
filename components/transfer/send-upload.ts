import { IMPORT_LIMITS, TOO_LARGE } from "@/lib/transfer/limits";
import type { UploadChoices, UploadMessage } from "@/lib/transfer/upload-protocol";

export interface Upload {
  file: File;
  speakers?: File;
  choices: Omit<UploadChoices, "preview">;
}

const LOST =
  "The server could not be reached, or the file has changed on disk. Choose it again: nothing is imported twice.";

/** Gives each message of the answer as it arrives. The last is always a report or an error. */
export async function* sendUpload(
  slug: string,
  upload: Upload,
  preview: boolean,
  signal: AbortSignal,
): AsyncGenerator<UploadMessage> {
  if (upload.file.size > IMPORT_LIMITS.bytes) return yield { error: TOO_LARGE };
  const body = new FormData();
  body.set("file", upload.file);
  if (upload.speakers) body.set("speakers", upload.speakers);
  body.set("choices", JSON.stringify({ ...upload.choices, preview }));
  try {
    const response = await fetch(`/organize/${slug}/transfer/import`, {
      method: "POST",
      body,
      signal,
      redirect: "manual",
    });
    if (response.type === "opaqueredirect") return yield { error: "You have been signed out. Sign in again." };
    if (response.status === 413) return yield { error: "A proxy in front of Stagedoor refused a file this large." };
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = chunk.value.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      for (const line of lines) {
        const message = JSON.parse(line) as UploadMessage;
        yield message;
        if (!("done" in message)) return;
      }
    }
  } catch {
    // Whatever went wrong, the organizer can do only one thing about it.
  }
  yield { error: LOST };
}
