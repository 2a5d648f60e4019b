/** Set by our own server on every request, over whatever the client sent. */
export const CLIENT_HEADER = "x-stagedoor-client";
