import { expect, it } from "vitest";
import type { Signal } from "@/lib/gate/screening";
import { cardSource } from "./card-source";

const TEXT = { title: "Bees", abstract: "Bees dance. Wasps do not. Ants march." };

it.each<[string, Pick<Signal, "field" | "start" | "end">, number[]]>([
  ["exactly one sentence", { field: "abstract", start: 12, end: 25 }, [2]],
  ["the edges of two", { field: "abstract", start: 10, end: 13 }, [1, 2]],
  ["the space between two", { field: "abstract", start: 11, end: 12 }, []],
  ["nothing", { field: "abstract", start: 0, end: 0 }, []],
  ["the title", { field: "title", start: 0, end: 4 }, []],
])("flags what a signal touches when it covers %s", (_, span, flagged) => {
  expect(cardSource(TEXT, [{ kind: "addresses_model", ...span }])).toEqual({
    title: "Bees",
    sentences: ["Bees dance.", "Wasps do not.", "Ants march."],
    flagged,
  });
});
