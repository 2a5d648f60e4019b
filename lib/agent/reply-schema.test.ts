import Ajv from "ajv";
import { expect, it } from "vitest";
import { goodDraft, SENTENCES } from "@/lib/pipeline/testing/scripted";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { replySchema } from "./reply-schema";

const SOURCE = { title: "T", sentences: SENTENCES, flagged: [2] };

function accepts(topics: string[], reply: unknown): boolean {
  return new Ajv().validate(replySchema({ ...DEFAULT_POLICY, topics }, SOURCE), reply);
}

function objectSchemas(node: unknown): Record<string, object>[] {
  if (typeof node !== "object" || node === null) return [];
  const below = Object.values(node).flatMap(objectSchemas);
  return "properties" in node ? [node as Record<string, object>, ...below] : below;
}

it("is strict at every level, as OpenAI requires", () => {
  const objects = objectSchemas(replySchema(DEFAULT_POLICY, SOURCE));
  expect(objects).toHaveLength(4);
  for (const object of objects) {
    expect(object).toMatchObject({ additionalProperties: false, required: Object.keys(object.properties!) });
  }
});

it("offers only the event's topics", () => {
  expect(accepts(["Bees", "Bees"], goodDraft({ topics: ["Bees"] }))).toBe(true);
  expect(accepts(["Bees"], goodDraft({ topics: ["Wasps"] }))).toBe(false);
});

it("offers only sentences that exist, and no list without an end", () => {
  const citing = (cites: number[]) => accepts(["Operations"], goodDraft({ summary: { text: "Text.", cites } }));
  expect([[1, 3], [], [0], [4], Array(9).fill(1)].map(citing)).toEqual([true, false, false, false, false]);

  const concerned = (count: number, sentence: number) =>
    accepts(["Operations"], goodDraft({ concerns: Array(count).fill({ kind: "unclear", sentence }) }));
  expect([concerned(4, 3), concerned(5, 3), concerned(1, 4)]).toEqual([true, false, false]);
});

it("is still a valid schema for an event with no topics", () => {
  expect(accepts([], goodDraft({ topics: [] }))).toBe(true);
  expect(accepts([], goodDraft({ topics: ["Bees"] }))).toBe(false);
});
