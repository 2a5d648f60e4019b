import type { z } from "zod";
import type { Scope } from "@/lib/auth/scope";

export interface Call<Query = unknown, Body = unknown> {
  scope: Scope;
  /** The `{id}` of the path, or "" if it has none. */
  id: string;
  query: Query;
  body: Body;
  request: Request;
}

/** One operation: what the server runs and what the OpenAPI document says are both made from this. */
export interface Endpoint<Query = unknown, Body = unknown, Answer = unknown> {
  method: "get" | "post" | "patch" | "put";
  /** Under /api/v1. */
  path: string;
  summary: string;
  description?: string;
  headers?: z.ZodObject;
  query?: z.ZodObject & z.ZodType<Query>;
  body?: z.ZodType<Body>;
  answer: z.ZodType<Answer>;
  /** Of a success. */
  status?: 201;
  run(call: Call<Query, Body>): Promise<NoInfer<Answer>>;
}

export function endpoint<Query, Body, Answer>(definition: Endpoint<Query, Body, Answer>): Endpoint {
  return definition;
}
