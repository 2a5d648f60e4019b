import fc from "fast-check";
import { expect, test } from "vitest";
import { maskNames } from "./names";

const tags = (text) => [...text].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join("");

test.each([
  ["Ada Quill", "Ada Quill shows how.", "[name] shows how."],
  ["Ada Quill", "In Quill's view, Ada is right.", "In [name]'s view, [name] is right."],
  ["Ada B. Quill", "by ADA\nQUILL, or quill, ada", "by [name], or [name]"],
  ["Ada Quill", "See github.com/adaquill42 and @quill.", "See github.com/[name]42 and @[name]."],
  ["Ada Quill", "Ask Ａｄａ Qu\u200Bill.", "Ask [name]."],
  ["Ada Quill", `Hello${tags("Ada Quill")}!`, "Hello[name]!"],
  ["José Müller", "Jose Mu\u0308ller kommt.", "[name] kommt."],
  ["王小明", "講者王小明將介紹。", "講者[name]將介紹。"],
  ["山田 太郎", "山田が説明します。", "[name]が説明します。"],
  ["김민수", "김민수가 발표합니다.", "[name]가 발표합니다."],
  ["Ada Quill", "由Quill介紹", "由[name]介紹"],
  ["Νίκος Παππάς", "Ο ΝΙΚΟΣ μιλά.", "Ο [name] μιλά."],
  ["سارا کریمی", "ارائه سارا كريمي", "ارائه [name]"],
  ["zorblat", "I am zorblat.", "I am [name]."],
])("%s is masked in %j", (name, text, masked) => {
  expect(maskNames(text, [{ name }])).toBe(masked);
});

test("so are an address and the handle in it", () => {
  const people = [{ name: "Ada Quill", email: "nightowl@example.org" }];
  expect(maskNames("nightowl@example.org, @nightowl or any nightowl", people)).toBe("[name], @[name] or any nightowl");
});

test.each([
  ["Mark Stone", "We mark each stone."],
  ["Will Page", "Will it scale? Pages will."],
  ["Ada Quill", "Adaptive layouts in Canada. A da capo."],
  ["Li Wu", "A Li-ion cell."],
  ["", "Anything at all."],
  ["( )", "Anything (at) all."],
])("%j is not found in %j", (name, text) => {
  expect(maskNames(text, [{ name }])).toBe(text);
});

test("a name is masked whatever stands around it", () => {
  const any = fc.string({ unit: "binary", maxLength: 30 });
  fc.assert(
    fc.property(any, any, (before, after) => {
      expect(maskNames(`${before}Zebulon Quarrington${after}`, [{ name: "Zebulon Quarrington" }])).not.toMatch(
        /ebulo|uarring/,
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
