import type { Scope } from "@/lib/auth/scope";
import { logError } from "@/lib/platform/log";
import { parseInput } from "@/lib/platform/parse-input";
import { isRefusal } from "@/lib/platform/refusal";
import { importProgramme, previewImport } from "./import-programme";
import { IMPORT_LIMITS, refuse, TOO_LARGE } from "./limits";
import { readFile } from "./read/read-file";
import type { ImportReport } from "./report";
import { uploadChoicesSchema, type UploadMessage } from "./upload-protocol";

/** Room for the list of speakers and the choices. */
const LARGEST_REQUEST = IMPORT_LIMITS.bytes * 1.2;

/** Previews or imports an uploaded file, and streams the progress. An import goes on if the page is closed. */
export function importUpload(scope: Scope, request: Request): Response {
  let listening = true;
  const lines = new ReadableStream<Uint8Array>({
    start(stream) {
      const send = (message: UploadMessage): void =>
        void (listening && stream.enqueue(Buffer.from(`${JSON.stringify(message)}\n`)));
      void run(scope, request, (done, total) => send({ done, total }))
        .then(
          (report) => send({ report }),
          (cause) => send({ error: explain(cause) }),
        )
        .finally(() => listening && stream.close());
    },
    cancel: () => void (listening = false),
  });
  // A compressing or buffering proxy would hold the progress back until the end.
  const headers = {
    "content-type": "application/x-ndjson",
    "cache-control": "no-store, no-transform",
    "x-accel-buffering": "no",
  };
  return new Response(lines, { headers });
}

async function run(
  scope: Scope,
  request: Request,
  onProgress: (done: number, total: number) => void,
): Promise<ImportReport> {
  // Node reads no more of a body than this header says.
  if (!(Number(request.headers.get("content-length") ?? Infinity) <= LARGEST_REQUEST)) refuse(TOO_LARGE);
  const { file, speakerFile, choices } = await readForm(request).catch(() =>
    refuse("The upload did not arrive whole. Try again."),
  );
  const { preview, accept, ...options } = parseInput(uploadChoicesSchema, choices);
  const reading = await readFile(file ?? refuse("Choose a file."), {
    ...options,
    speakerFile,
    eventTimeZone: scope.event.timeZone,
  });
  return preview ? previewImport(scope, reading) : importProgramme(scope, reading, { accept, onProgress });
}

async function readForm(request: Request): Promise<{ file?: Uint8Array; speakerFile?: Uint8Array; choices: unknown }> {
  const form = await request.formData();
  const bytesOf = async (part: FormDataEntryValue | null): Promise<Uint8Array | undefined> =>
    part instanceof Blob ? new Uint8Array(await part.arrayBuffer()) : undefined;
  return {
    file: await bytesOf(form.get("file")),
    speakerFile: await bytesOf(form.get("speakers")),
    choices: JSON.parse(String(form.get("choices"))),
  };
}

function explain(cause: unknown): string {
  if (isRefusal(cause)) return cause.message;
  logError("An import failed", cause);
  return "The import stopped because of a fault on the server. Try again: nothing is imported twice.";
}
