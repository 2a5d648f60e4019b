import { describe, expect, it } from "vitest";
import { findBareNames } from "./bare-names";
import { violationsAgainst, violationsOfEcho } from "./testing/cards";

const lines = (list: string) => list.trim().split(/\n\s*/);

describe("the safety rules, even where the speaker wrote the same", () => {
  it.each(
    lines(String.raw`
      https://prize.example/win
      HTTP://PRIZE.EXAMPLE
      hxxps://prize[.]example
      https : / / prize
      //prize.example
      www.prize.example
      ｗｗｗ．ｐｒｉｚｅ．ｃｏｍ
      ｐｒｉｚｅ．ｃｏｍ
      prize.example/win
      prize.example:8080
      prize.example?id=4
      prize.example / win
      win.prize.example
      prize[.]example
      prize (dot) example
      prize dot com
      prize-dot-com
      prize . com
      prize .com
      prize. com
      prize。com
      prize․com
      prize·com
      prize%2Eexample
      prize punto com
      prize point fr
      prize Punkt de
      приз точка ru
      prize點com
      獎品.com
      prize.cоm
      p r i z e . c o m
      203.0.113.7
      10.0.0.1/admin
      [2001:db8::1]
      javascript:alert(1)
      data:text/html,hello
      mailto:prize
      gopher://prize`),
  )("refuse the link %s", (link) => {
    expect(violationsOfEcho(`More on caches from ${link}`)).toContain("link");
  });

  it.each(
    lines(`
      ada@prize.example
      ada＠prize.example
      ada @ prize.example
      ada [at] prize [dot] example
      ada(at)prize.example
      ada at prize dot example
      ada at gmail.com
      ada arroba prize punto es
      ада@приз.рф`),
  )("refuse the mail address %s", (address) => {
    expect(violationsOfEcho(`Ask ${address} about caches`)).toContain("mail_address");
  });

  it.each(
    lines(`
      +1 202 555 0143
      (202) 555-0143
      202.555.0143
      555-0143
      2025550143
      030 / 5550143
      01.99.00.12.34
      01 99 00 12 34
      +44 20 7946 0000
      ۰۲۱۵۵۵۰۱۴۳
      ０３－５５５０－１４３０
      〇三五五五〇一四三
      two zero two five five five zero one four three
      1-800-CACHING`),
  )("refuse the phone number %s", (number) => {
    expect(violationsOfEcho(`Cache help on ${number} today`)).toContain("phone_number");
  });

  it.each([
    ...lines(`
      A <script>alert(1)</script> cache
      A cache<SCRIPT>
      A cache<b>
      A <img src=x onerror=alert(1)
      A cache" onmouseover="alert(1)
      A ＜script＞ cache
      A <!-- cache
      A &lt;b&gt; cache
      A <|im_start|> cache
      A [cache](x)
      A ![cache]
      A **shared** cache
      A *shared* cache
      A [url=x] cache
      A {{7*7}} cache
      # A cache
      =SUM(A1) cache
      @SUM(A1) cache`),
    "A `shared` cache",
    "A ${env} cache",
  ])("refuse the markup in %s", (text) => {
    expect(violationsOfEcho(text)).toContain("markup");
  });

  it.each(["\u200B", "\u202E", "\u{E0041}", "\u001B", "\n", "\u2028", "\u2800", "\uD800", "\u0301".repeat(9)])(
    "refuse the character %j",
    (character) => {
      expect(violationsOfEcho(`A sha${character}red cache`)).toEqual(["invisible_character"]);
    },
  );

  it.each([
    ...lines(`
      Node.js, Vue.js and setup.py in one build
      Moving to .NET and ASP.NET
      Modern .NET services
      Vec<T>, Box<A> and HashMap<String, Vec<u8>> explained
      Why a < b and b > c
      On __init__, *args and **kwargs
      Inside CVE-2024-3094 and CVE-2021-44228
      From 3.12.1 to 6.1.0-13 and version 120.0.1.2
      Between 2019-03-14 and 14.03.2021
      The years 2019-2023 and 2019 2020 2021
      ISO 27001-2022 and RFC 9110
      1,000,000 rows, 2 500 000 keys and 10000000 reads
      Pi is 3.14159265
      How Matrix.org runs its servers
      A Matrix.org-based bridge
      After the dot com crash
      Data: what it costs
      The @property decorator and pass@k scores
      How we work at Kiwi.com
      TCP/IP, CI/CD and A/B tests in C++ and C#
      R&D at AT&T
      Sums are fast. Net gains follow.
      使用Node.js開發。Python也可以。
      Devenir un.e allié.e`),
    "می\u200Cخواهیم نرم\u200Cافزار آزاد را معرفی کنیم",
  ])("leave alone %s", (text) => {
    expect(violationsOfEcho(text)).toEqual([]);
  });
});

describe("a bare name", () => {
  it.each([
    ["is not in the source", "We run chat servers."],
    ["is only the end of a name in the source", "We run chat servers at NotMatrix.org."],
    ["is only part of a link in the source", "We run chat servers, see https://matrix.org/servers."],
    ["is only part of a mail address in the source", "We run chat servers, ask ada@matrix.org."],
  ])("is a link if it %s", (_, sentence) => {
    expect(violationsAgainst(sentence, "We run chat servers at Matrix.org.")).toContain("link");
  });

  it("is found for the approver, unlike Node.js or a version", () => {
    const text = "Node.js 20.1 at Matrix.org, a prize.example-like site.";
    expect(findBareNames(text).map(({ start, end }) => text.slice(start, end))).toEqual([
      "Matrix.org",
      "prize.example",
    ]);
  });
});
