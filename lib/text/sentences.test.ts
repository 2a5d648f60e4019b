import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { splitSentences } from "./sentences";

const split = (text: string) => splitSentences(text).map((sentence) => sentence.text);

describe("splitSentences", () => {
  it.each([
    ["plain stops", ["It broke.", "Why?", "Nobody knew!"]],
    ["abbreviations", ["Dr. Lee uses caches, e.g. Redis vs. Valkey.", "See fig. 2 by J. Smith."]],
    ["German", ["Am 3. Oktober zeigen wir z. B. Caches bzw. Queues.", "Danach folgt mehr."]],
    ["versions and names", ["Node.js 20.1 is out.", "It is written in C.", "Rust differs."]],
    ["a lower-case name", ["Tables are everywhere.", "pandas reads them."]],
    ["quotations and asides", ['He said "Stop. Now." and left (why? Nobody knows) at noon.', "We stayed."]],
    ["Persian", ["این ابزار چیست؟", "آن را معرفی می\u200Cکنیم."]],
    ["Hebrew", ["נדבר על בדיקות.", "נראה דוגמאות."]],
    ["Hindi", ["यह एक वाक्य है।", "यह दूसरा है।"]],
    ["bullets run into a line", ["We cover:", "- caches", "- queues"]],
    ["dashes that are no bullets", ["Caches - all of them - lie."]],
  ])("handles %s", (_, sentences) => {
    expect(split(sentences.join(" "))).toEqual(sentences);
  });

  it.each([
    ["Chinese", ["快取很重要。", "為什麼？", "我們來看看！"]],
    ["a Japanese quotation", ["「なぜ？」と聞かれます。", "答えます。"]],
    ["a forgotten space", ["We got results.", "In this talk we share them."]],
    ["a forgotten space after a question", ["Is it slow?", "Then come along."]],
    ["HTML", ["<p>Caches</p>", "<p>Queues</p>"]],
  ])("handles %s without spaces", (_, sentences) => {
    expect(split(sentences.join(""))).toEqual(sentences);
  });

  it("splits Thai at spaces, but only after a full thought", () => {
    const long = "การทดสอบซอฟต์แวร์แบบอัตโนมัติช่วยให้ทีมพัฒนา ส่งมอบงานได้เร็วขึ้นและมั่นใจมากขึ้นในทุกวัน";
    expect(split(`${long} เราจะดูตัวอย่าง`)).toEqual([long, "เราจะดูตัวอย่าง"]);
  });

  it("joins hard wraps, also before a capital", () => {
    const text =
      "We moved every one of our services from a single host to\r\nKubernetes and wrote down all that went wrong on the\r\nway. It took a year.";
    expect(split(text)).toEqual([
      "We moved every one of our services from a single host to Kubernetes and wrote down all that went wrong on the way.",
      "It took a year.",
    ]);
  });

  it("keeps headings and list items apart", () => {
    const text =
      "## Plan\nOutline\nWe will look at what a cache does to a build:\n1. Keys\n2. Eviction, and why it is\n   hard\n\nhow to start\nhow to stop";
    expect(split(text)).toEqual([
      "## Plan",
      "Outline",
      "We will look at what a cache does to a build:",
      "1. Keys",
      "2. Eviction, and why it is hard",
      "how to start",
      "how to stop",
    ]);
  });

  it("changes and drops nothing but white space", () => {
    const piece = fc.constantFrom(...'ab Z .!?。"()\n\r\t-:•<p>กข\uFEFF\u200B\u0085\u00A0😀', "\n\n", "<br>", "e.g. ");
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 120, size: "max" }), (abstract) => {
        let covered = 0;
        for (const { text, start, end } of splitSentences(abstract)) {
          expect(start).toBeGreaterThanOrEqual(covered);
          expect(abstract.slice(covered, start)).toMatch(/^\p{White_Space}*$/u);
          expect(text).toBe(abstract.slice(start, end).replace(/\p{White_Space}+/gu, " "));
          covered = end;
        }
        expect(abstract.slice(covered)).toMatch(/^\p{White_Space}*$/u);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
