import Ajv from "ajv";
import { expect, it } from "vitest";
import { goodDraft } from "@/lib/pipeline/testing/scripted";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { replySchema } from "./reply-schema";

function accepts(topics: string[], reply: unknown): boolean {
  return new Ajv().validate(replySchema({ ...DEFAULT_POLICY, topics }), reply);
}

function objectSchemas(node: unknown): Record<string, object>[] {
  if (typeof node !== "object" || node === null) return [];
  const below = Object.values(node).flatMap(objectSchemas);
  return "properties" in node ? [node as Record<string, object>, ...below] : below;
}

it("is strict at every level, as OpenAI requires", () => {
  const objects = objectSchemas(replySchema(DEFAULT_POLICY));
  expect(objects).toHaveLength(4);
  for (const object of objects) {
    expect(object).toMatchObject({ additionalProperties: false, required: Object.keys(object.properties!) });
  }
});

it("offers only the event's topics", () => {
  expect(accepts(["Bees", "Bees"], goodDraft({ topics: ["Bees"] }))).toBe(true);
  expect(accepts(["Bees"], goodDraft({ topics: ["Wasps"] }))).toBe(false);
});

it("is still a valid schema for an event with no topics", () => {
  expect(accepts([], goodDraft({ topics: [] }))).toBe(true);
  expect(accepts([], goodDraft({ topics: ["Bees"] }))).toBe(false);
});
