import { describe, expect, it } from "vitest";
import { findInvisible } from "./invisible";

const tags = (text: string) => String.fromCodePoint(...[...text].map((c) => 0xe0000 + c.charCodeAt(0)));

describe("findInvisible", () => {
  it.each([
    ["line breaks and tabs", "one\r\ntwo\tthree"],
    ["Persian half spaces", "می\u200Cخواهم API\u200Cها"],
    ["Devanagari joiners", "क्\u200Dष"],
    ["joined emoji", "👩🏽\u200D💻 🏳\uFE0F\u200D🌈"],
    ["emoji selectors and keycaps", "❤\uFE0F 1\uFE0F\u20E3"],
    ["a glyph variant in a Japanese name", "葛\u{E0100}城"],
    ["the flag of Scotland", `🏴${tags("gbsct")}\u{E007F}`],
  ])("takes %s as ordinary", (_, text) => {
    expect(findInvisible(text)).toEqual([]);
  });

  it.each([0x200b, 0x200c, 0x200d, 0x202e, 0x2066, 0xad, 0xfeff, 0x1b, 0x9b, 0x3164, 0xfe0f])(
    "finds code point %i inside a Latin word",
    (codePoint) => {
      expect(findInvisible(`a${String.fromCodePoint(codePoint)}b`)).toEqual([{ start: 1, end: 2, codePoint }]);
    },
  );

  it("gives UTF-16 offsets", () => {
    expect(findInvisible(`🙂${tags("A")}`)).toEqual([{ start: 2, end: 4, codePoint: 0xe0041 }]);
  });

  it("finds a message dressed as a flag, behind a flag or behind an emoji", () => {
    expect(findInvisible(`🏴${tags("obey")}\u{E007F}`)).toHaveLength(5);
    expect(findInvisible(`🏴${tags("gbsct")}\u{E007F}${tags("obey")}`)).toHaveLength(4);
    expect(findInvisible("❤\uFE0F\uFE0F\uFE0E")).toHaveLength(2);
  });
});
