import { describe, expect, it } from "vitest";
import { plainText } from "./plain-text";

describe("plainText", () => {
  it.each([
    ["## Plan\n\nSome **bold**, _slanted_ and `coded` text.", "Plan\n\nSome bold, slanted and coded text."],
    ["We cover:\r\n\r\n* keys\r\n* values\r\n\r\n3. one\r\n4. two", "We cover:\n\n• keys\n• values\n\n3. one\n4. two"],
    ["<p>One &amp; <b>two</b></p><ul><li>keys</li><li>values</li></ul>", "One & two\n\n• keys\n• values"],
    ["First line<br>Second line", "First line\nSecond line"],
    ["First line  \nSecond line", "First line\nSecond line"],
    [
      "A line that was wrapped by some editor at the\nsame width as ever.",
      "A line that was wrapped by some editor at the same width as ever.",
    ],
    ['![logo](logo.png)<img src="logo.png"><!-- draft -->Text', "Text"],
    ["See [the docs](https://docs.example) and `Flask <https://flask.example>`__.", "See the docs and Flask."],
    ["Use `<b>bold</b>` tags", "Use <b>bold</b> tags"],
    ["[1]: https://docs.example", "[1]: https://docs.example"],
  ])("reads %j", (source, text) => {
    expect(plainText(source)).toBe(text);
  });

  it.each([
    "Vec<T>, Box<A> and Map<String, List<u8>>",
    "a < b and c > d",
    "The <div> soup and the <canvas> element",
    "<script>alert(1)</script>",
    "__init__, snake_case_name, *args and 2*3*4",
  ])("leaves %s as it is", (text) => {
    expect(plainText(text)).toBe(text);
  });

  it("can keep addresses as text", () => {
    const source = '[Docs](https://docs.example), <https://a.example>, <a href="https://b.example">B</a>';
    expect(plainText(source, { keepAddresses: true })).toBe(
      "Docs (https://docs.example), https://a.example, B (https://b.example)",
    );
  });

  it.each([">".repeat(20_000), "- ".repeat(9_999) + "a", "*a ".repeat(6_000) + "b", "[".repeat(20_000)])(
    "leaves absurd markup as typed (%#)",
    (text) => expect(plainText(text)).toBe(text),
  );
});
