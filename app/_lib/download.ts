/** A file to save, which no cache may keep. The name must be our own, never a user's text. */
export function download(name: string, type: string, body: BodyInit): Response {
  return new Response(body, {
    headers: {
      "content-type": typeof body === "string" ? `${type}; charset=utf-8` : type,
      "content-disposition": `attachment; filename="${name}"`,
      "cache-control": "private, no-store",
    },
  });
}

export function jsonDownload(name: string, data: object): Response {
  return download(name, "application/json", JSON.stringify(data, null, 2));
}
