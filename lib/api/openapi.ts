import { z } from "zod";
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from "zod-openapi";
import { runtime } from "@/lib/platform/runtime";
import { probeAnswerSchema, probeSchema } from "@/lib/replay/bench/screen-probe";
import manifest from "@/package.json" with { type: "json" };
import type { Endpoint } from "./endpoint";
import * as cards from "./endpoints/cards";
import * as events from "./endpoints/events";
import * as proposals from "./endpoints/proposals";
import * as schedule from "./endpoints/schedule";
import * as speakers from "./endpoints/speakers";
import { errorSchema } from "./http";

type Described = Omit<Endpoint, "run">;

const screen: Described = {
  method: "post",
  path: "/screen",
  summary: "Run text through the pipeline, storing nothing",
  description:
    "For promptfoo and garak. It needs the screen ability, and answers 503 if the model or the gate is down.",
  body: probeSchema,
  answer: probeAnswerSchema,
};

const ENDPOINTS: Record<string, Described> = { ...events, ...proposals, ...cards, ...speakers, ...schedule, screen };

const asJson = (schema: z.ZodType) => ({ content: { "application/json": { schema } } });

function operation(
  operationId: string,
  { path, summary, description, headers, query, body, answer, status }: Described,
): ZodOpenApiOperationObject {
  const parameters = Object.fromEntries([...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()]));
  return {
    ...{ operationId, summary, description },
    requestParams: { path: z.object(parameters), query: query ?? z.object(), header: headers ?? z.object() },
    requestBody: body && { required: true, ...asJson(body) },
    responses: {
      [status ?? 200]: { description: "Done.", ...asJson(answer) },
      "4XX": {
        description:
          "400 bad input, 401 no valid token, 403 the token lacks the ability, 404 not found, 409 changed meanwhile, 429 too many calls.",
        ...asJson(errorSchema),
      },
    },
  };
}

export function openApiDocument(): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const [name, described] of Object.entries(ENDPOINTS)) {
    paths[described.path] = { ...paths[described.path], [described.method]: operation(name, described) };
  }
  return createDocument({
    openapi: "3.1.0",
    info: {
      title: "Stagedoor",
      version: manifest.version,
      license: { name: manifest.license, identifier: manifest.license },
    },
    servers: [{ url: `${runtime().settings.url}/api/v1` }],
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    paths,
  });
}
