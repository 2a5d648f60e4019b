import { describe, expect, it } from "vitest";
import { shorten } from "./shorten";

const CLAUSE = "We will show how a shared compiler cache broke the nightly builds";

describe("shorten", () => {
  it.each([
    `${CLAUSE} (and a good many other things besides).`,
    `${CLAUSE}, which nobody had thought possible.`,
    `${CLAUSE} and what we did about it afterwards.`,
    `${CLAUSE}; the repair took a whole year.`,
    `Drawing on many years in release engineering, w${CLAUSE.slice(1)}.`,
  ])("keeps the main clause of %s", (sentence) => {
    expect(shorten(sentence, 80)).toBe(`${CLAUSE}.`);
  });

  it("cuts Chinese before a further clause", () => {
    const clause = "本議程將介紹共用的編譯快取如何在數個月內讓每晚的建置隨機失敗";
    expect(shorten(`${clause}，並說明我們最後如何找到原因。`, 40)).toBe(`${clause}。`);
  });

  it.each([
    ["no clause end", `${CLAUSE} of every single team in the whole company.`],
    [
      "no main clause yet",
      "When the shared compiler cache of a large company is poisoned, which is rare, builds fail.",
    ],
    ["no verb yet", "The design of the shared compiler cache and the layers below it, which few know, matters."],
    ["an open aside", `${CLAUSE} — all of them, every night — and the weekly ones.`],
    ["an open list", "We will discuss choosing the keys of the cache, sizing the disks, evicting entries and more."],
    ["a question", "Can we show how a shared compiler cache broke the nightly builds, which nobody expected?"],
  ])("passes over a sentence with %s", (_, sentence) => {
    expect(shorten(sentence, 80)).toBeNull();
  });
});
