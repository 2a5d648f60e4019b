export interface ModelRequest {
  system: string;
  user: string;
  /** JSON Schema of the wanted reply. */
  replySchema: Record<string, unknown>;
  maxOutputTokens: number;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

/** A `reason` is our own wording, safe to show and log: it never quotes the server. */
export type ModelReply =
  | { kind: "text"; text: string; usage: Usage | null }
  | { kind: "unusable"; reason: string; raw: string; usage: Usage | null }
  // `lasting` says that asking again later will not help, as when the account has no credit.
  | { kind: "outage"; reason: string; lasting?: boolean }
  | { kind: "over_budget"; reason: string };

/** All that the agent can do: one request, one reply. It has no tools and no memory. */
export interface Model {
  name: string;
  complete(request: ModelRequest): Promise<ModelReply>;
}
