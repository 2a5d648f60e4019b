/** A file to save, which no browser opens in this origin. The name must be our own, never a user's text. */
export function attachment(fileName: string, body: BodyInit): Response {
  return new Response(body, {
    headers: {
      "content-type": "application/octet-stream",
      "content-disposition": `attachment; filename="${fileName}"`,
      "cache-control": "private, no-store",
    },
  });
}
