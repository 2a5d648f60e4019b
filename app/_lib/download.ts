/** A file of personal data, which no cache may keep. `name` must be safe in a header. */
export function download(name: string, type: string, body: string): Response {
  return new Response(body, {
    headers: {
      "content-type": `${type}; charset=utf-8`,
      "content-disposition": `attachment; filename="${name}"`,
      "cache-control": "private, no-store",
    },
  });
}

export function jsonDownload(name: string, data: object): Response {
  return download(name, "application/json", JSON.stringify(data, null, 2));
}
