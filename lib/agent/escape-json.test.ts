import fc from "fast-check";
import { expect, it } from "vitest";
import { escapeJson } from "./escape-json";

const TOKENS = ["<|im_start|>", "</s>", "[INST]", "[/INST]", "[SYSTEM_PROMPT]", "<｜User｜>", "&lt;"];
const UNSEEN = ["\u200B", "\u202E", "\u{E0041}", "\uFE0F", "\u3164", "\u0085", "\u2028", "\uE000", "\ud800", "\n"];

it.each([...TOKENS, ...UNSEEN])("leaves no %j in the text", (piece) => {
  expect(escapeJson({ text: `a${piece}b` })).not.toContain(piece);
});

it("parses back to the same value, whatever stands beside an escape", () => {
  const piece = fc.oneof(fc.constantFrom(...TOKENS, ...UNSEEN, "\\", '"', "\\u"), fc.string({ unit: "binary" }));
  const text = fc.array(piece).map((pieces) => pieces.join(""));
  const value = fc.record({ text, list: fc.array(fc.oneof(text, fc.boolean(), fc.constant(null)), { maxLength: 2 }) });
  fc.assert(
    fc.property(value, (original) => void expect(JSON.parse(escapeJson(original))).toEqual(original)),
    { seed: 1, numRuns: 300 },
  );
});

it("keeps every script readable", () => {
  expect(escapeJson(["Größe 日本語 سلام 🎉 a[0]"])).toBe('["Größe 日本語 سلام 🎉 a[0]"]');
});
