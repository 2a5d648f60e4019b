import { decodeHTML } from "entities";

/** The hidden fields of a page's first form, which name its action. */
export async function hiddenFields(address, headers = {}) {
  const html = await (await fetch(address, { headers })).text();
  const inputs = html.matchAll(/<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?/g);
  return Object.fromEntries([...inputs].map(([, name, value = ""]) => [name, decodeHTML(value)]));
}

/** Posts the proposal form as a browser with JavaScript off would. True if the receipt followed. */
export async function postProposal(
  address,
  hidden,
  { key = crypto.randomUUID(), title, abstract, speakers: [speaker] },
  headers = {},
) {
  const body = new FormData();
  const fields = {
    ...hidden,
    key,
    title,
    abstract,
    "speakers.0.name": speaker.name,
    "speakers.0.email": speaker.email,
  };
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const response = await fetch(address, {
    method: "POST",
    body,
    redirect: "manual",
    headers: { origin: new URL(address).origin, ...headers },
  });
  await response.arrayBuffer();
  return response.headers.get("location")?.includes("done=received") ?? false;
}
