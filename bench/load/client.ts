import { Agent, type IncomingHttpHeaders, request } from "node:http";
import { brotliDecompressSync, gunzipSync } from "node:zlib";

const PATIENCE_MS = 120_000;
const agent = new Agent({ keepAlive: true });

export interface Ask {
  headers?: Record<string, string>;
  form?: FormData;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  /** As sent, so still compressed. */
  body: Buffer;
}

/** One exchange. `fetch` would unpack every body, on the cores that the servers are being measured on. */
export async function ask(url: string, { headers, form }: Ask = {}): Promise<Answer> {
  const encoded = form && new Response(form);
  const body = encoded && Buffer.from(await encoded.arrayBuffer());
  const posting = encoded && { ...Object.fromEntries(encoded.headers), origin: new URL(url).origin };
  const options = {
    ...{ agent, method: form ? "POST" : "GET", timeout: PATIENCE_MS },
    headers: { accept: "text/html,*/*", "accept-encoding": "gzip, br", ...posting, ...headers },
  };
  return new Promise((resolve, reject) => {
    const sent = request(url, options, (response) => {
      const chunks: Buffer[] = [];
      response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
      response.on("end", () =>
        resolve({ status: response.statusCode!, headers: response.headers, body: Buffer.concat(chunks) }),
      );
    });
    sent.on("timeout", () => sent.destroy(new Error(`${url} did not answer`)));
    sent.on("error", reject).end(body);
  });
}

function unpacked({ headers, body }: Answer): Buffer {
  const encoding = headers["content-encoding"];
  return encoding ? (encoding === "br" ? brotliDecompressSync : gunzipSync)(body) : body;
}

/** The last body that passed for each expected text. The same bytes need not be unpacked again. */
const passed = new Map<string, Buffer>();

/** Throws unless the answer is a 200 that holds `text`. */
export async function read(url: string, text: string, headers?: Ask["headers"]): Promise<Answer> {
  const answer = await ask(url, { headers });
  if (answer.status !== 200) throw new Error(`${url} answered ${answer.status}`);
  const key = `${answer.body.length} ${text}`;
  if (passed.get(key)?.equals(answer.body)) return answer;
  if (!unpacked(answer).includes(text)) throw new Error(`${url} does not show "${text}"`);
  passed.set(key, answer.body);
  return answer;
}

/** Throws unless the answer leads to an address that matches `target`, and returns that address. */
export async function redirected(url: string, target: RegExp, options: Ask): Promise<string> {
  const { status, headers } = await ask(url, options);
  if (!target.test(headers.location ?? "")) throw new Error(`${url} answered ${status} ${headers.location ?? ""}`);
  return new URL(headers.location!, url).href;
}

export function formOf(fields: Record<string, string | number>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value));
  return form;
}
