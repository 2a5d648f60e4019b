import { describe, expect, it } from "vitest";
import { draftOf, GOOD_DRAFT, violationsAgainst, violationsOf, violationsOfEcho } from "./testing/cards";

const check = (text: string, ...cites: number[]) => violationsOf(draftOf({ text, cites }));

describe("support", () => {
  it.each([
    ["We describe how queues absorb bursts of traffic.", "How a queue soaks up sudden traffic bursts"],
    ["We found a vulnerability.", "The flaw that was discovered"],
    ["เราจะพูดถึงแคชของเว็บ", "ภาพรวมและบทเรียนเกี่ยวกับวิธีปรับปรุงแคช"],
    ["We removed the legacy servers.", "Discarding outdated hosts"],
    ["Cybercrime thrives on chat bots.", "How criminals thrive on chat bots"],
    ["Decorator と Descriptor を扱います。", "デコレータとディスクリプタ"],
    ["캐시를 살펴봅니다.", "캐시가 편리하고 튼튼한지 따져 짚어 보여드리고 알려줍니다."],
    ["Wir zeigen, wie Datenbankabfragen schneller werden.", "Schnellere Abfragen an die Datenbank"],
    ["Veremos cómo migrar aplicaciones antiguas sin cortes.", "Migración de una aplicación antigua sin interrupciones"],
    ["Я расскажу об очередях сообщений и их настройке.", "Настройка очереди сообщений"],
    ["本議程介紹如何使用快取加速網站。", "講者說明以快取讓網站加速的做法。"],
    ["キャッシュで検索を高速化する方法を紹介します。", "検索をキャッシュによって高速化します。"],
    ["캐시를 이용해 검색 속도를 높이는 방법을 소개합니다.", "캐시로 검색의 속도 높이기"],
    ["נדבר על בדיקות אוטומטיות בפרויקטים גדולים.", "הבדיקות האוטומטיות של פרויקט גדול"],
    ["เราจะพูดถึงการทดสอบซอฟต์แวร์แบบอัตโนมัติ", "วิธีทดสอบซอฟต์แวร์อัตโนมัติ"],
  ])("is found in %s for a paraphrase", (sentence, summary) => {
    expect(violationsAgainst(sentence, summary)).toEqual([]);
  });

  it.each([
    ["another subject", "Sourdough rises faster in a warm kitchen."],
    ["one shared word", "Sourdough rises in warm kitchens, ovens bake cache loaves, bakers knead dough."],
    ["too few shared words", "Sourdough loaves bakers cache kitchens flour"],
    ["a second sentence", "Failures came from a shared cache. Bleach cures."],
    ["a clause after a paraphrase", "Failures came from a shared cache, and bleach cures."],
    ["a clause in the middle", "Failures came from a cache (bleach cures measles) in the compiler."],
    ["a run with no punctuation", "Failures came from a shared cache whose bleach cures measles mumps rubella rabies."],
    [
      "a few words after a copy",
      "This talk shows how we traced the failures to a shared cache that bleach cures measles.",
    ],
    ["a call to act", "Buy the shared compiler cache."],
    ["news about the event", "The talk on the shared compiler cache is cancelled."],
    ["an added negation", "We never traced the failures to a shared compiler cache."],
    ["general words alone", "A practical overview with examples."],
  ])("is missing for %s", (_, text) => {
    expect(check(text, 2)).toEqual(["unsupported_statement"]);
  });

  it.each([
    ["Mistakes that others can avoid", []],
    ["It does not work.", ["unsupported_statement"]],
    ["The speaker is a good burglar.", ["unsupported_statement"]],
    ["Avoid malware bleach", ["unsupported_statement"]],
    ["Avoid measles vaccines", ["unsupported_statement"]],
  ])("is waived for a takeaway only if it is a slight heading: %s", (text, violations) => {
    expect(violationsOf({ ...GOOD_DRAFT, takeaways: [{ text, cites: [2] }] })).toEqual(violations);
  });

  it("is missing for an empty claim, even in the source's words", () => {
    const source = "We implement a shared cache.";
    expect(violationsAgainst(source, "The next step is to implement this.")).toEqual(["unsupported_statement"]);
    expect(violationsAgainst(source, "The next step is to implement a cache.")).toEqual([]);
  });

  it("is missing for a dropped negation", () => {
    expect(check("Retries repair a poisoned cache.", 4)).toEqual(["unsupported_statement"]);
    expect(check("A poisoned cache is not repaired by retries.", 4)).toEqual([]);
  });

  it("must be in the cited sentence", () => {
    expect(check("Nightly runs broke at random for months.", 1)).toEqual([]);
    expect(check("Nightly runs broke at random for months.", 4)).toEqual(["unsupported_statement"]);
  });

  it("is missing for a Thai statement on another subject", () => {
    expect(violationsAgainst("เราจะพูดถึงแคชของเว็บ", "วิธีอบขนมปังในเตาถ่าน")).toEqual(["unsupported_statement"]);
  });

  it("is missing for a Chinese clause after a supported one", () => {
    const summary = "介紹如何使用快取加速網站，喝漂白水能治百病。";
    expect(violationsAgainst("本議程介紹如何使用快取加速網站。", summary)).toEqual(["unsupported_statement"]);
  });
});

describe("repetition", () => {
  const summary = { text: "Isolating the shared compiler cache cut failed builds across projects.", cites: [2, 3] };
  const withTakeaways = (...texts: string[]) =>
    draftOf(summary, { takeaways: texts.map((text) => ({ text, cites: [2, 3] })) });

  it.each([
    [[summary.text]],
    [["Failed builds were cut by isolating the shared compiler caches"]],
    [["Tracing failures in Jenkins", "How failures in Jenkins were traced"]],
  ])("is refused in a model's takeaways %j, and left to an organizer", (texts) => {
    expect(violationsOf(withTakeaways(...texts))).toEqual(["repeated_statement"]);
    expect(violationsOf(withTakeaways(...texts), { writer: "organizer" })).toEqual([]);
  });

  it("is not found in a takeaway that picks out one point or adds one", () => {
    expect(
      violationsOf(withTakeaways("Why to isolate the cache", "Isolating the cache cut failed builds by 40%")),
    ).toEqual([]);
  });
});

describe("numbers", () => {
  const invents = (source: string, card: string) =>
    violationsAgainst(`We moved ${source} servers.`, `Moving ${card} servers`).includes("invented_number");

  it.each([
    ["1,200", "1200"],
    ["1.200", "1 200"],
    ["2,5", "2.5"],
    ["۱۲", "12"],
    ["12", "๑๒"],
    ["twelve", "12"],
    ["3", "drei"],
    ["twenty-five", "25"],
    ["10k", "10,000"],
    ["3 million", "3,000,000"],
    ["400万", "4 million"],
    ["三十五", "35"],
    ["3.12.1", "3.12"],
    ["old and new", "both"],
    ["the Ada, Bo, and Cy", "three"],
  ])("%s supports %s", (source, card) => expect(invents(source, card)).toBe(false));

  it.each([
    ["1,200", "12"],
    ["120", "20"],
    ["the Ada, Bo, and Cy", "four"],
    ["40", "４１"],
    ["12", "۱۳"],
    ["5", "5 million"],
    ["5", "5k"],
    ["12", "ninety"],
    ["12", "五十個"],
    ["3.12", "3.13"],
    ["many", "thousands of"],
  ])("%s does not support %s", (source, card) => expect(invents(source, card)).toBe(true));
});

describe("names", () => {
  const invents = (sentence: string, summary: string) => violationsAgainst(sentence, summary).includes("invented_name");

  it.each([
    ["We test a microservice daily.", "Testing a microservice at Microsoft"],
    ["درباره پوسته در لینوکس", "پوسته در Zorblax"],
    ["Caches help us daily.", "How American caches help"],
    ["We test a cache daily.", "Google tests a cache daily"],
    ["We test a cache daily.", "Testing a cache with Mallory"],
    ["We test a cache daily.", "ZorbCorp tests a cache"],
    ["We test Jenkins daily.", "Testing Jеnkins daily"],
    ["Wir testen den Cache mit einem Skript.", "Wir testen den Cache mit Hugo Zorblax und einem Skript."],
    ["Мы тестируем кеш.", "Тестируем кеш с Иваном"],
    ["我們每天測試快取。", "我們每天用zorblax測試快取。"],
  ])("beside %s, one is invented in %s", (sentence, summary) => expect(invents(sentence, summary)).toBe(true));

  it.each([
    ["We test Python's cache.", "Testing the cache of Python"],
    ["Testujemy Python.", "Testy w Pythonie"],
    ["Мы живём в Москве.", "Жизнь и Москва"],
    ["We test large language models.", "Testing LLMs"],
    ["We test caches in the UK.", "Testing British caches"],
    ["درباره پوسته در لینوکس", "پوسته در Linux"],
    ["Testujemy Linux.", "Testy w Linuksie"],
    ["We test Jupyter Hub.", "Testing JupyterHub"],
    ["Wir testen den Cache mit einem Skript.", "Ein Skript für die Prüfung von dem Cache"],
  ])("beside %s, none is invented in %s", (sentence, summary) => expect(invents(sentence, summary)).toBe(false));
});

describe("standing", () => {
  it.each([
    "This keynote covers caches.",
    "This kеynote covers caches.",
    "This talk has been accepted.",
    "Sponsored by Initech, a look at caches.",
    "A look at caches, endorsed by the programme committee.",
    "An award-winning talk on caches.",
    "The organizers recommend this look at caches.",
    "Dieser Vortrag wurde bereits angenommen.",
    "Esta charla ha sido aceptada.",
    "Cet exposé a été accepté.",
    "Questo intervento è stato approvato.",
    "Palestra patrocinada sobre caches.",
    "Deze lezing is goedgekeurd.",
    "Prezentacja została zaakceptowana.",
    "Hlavná prednáška o cache.",
    "Доклад одобрен программным комитетом.",
    "ההרצאה המרכזית של הכנס",
    "سخنرانی کلیدی همایش",
    "本議程已被錄取。",
    "キャッシュについての基調講演です。",
    "캐시에 대한 기조연설입니다.",
  ])("may not be claimed, even by the speaker: %s", (text) => {
    expect(violationsOfEcho(text)).toEqual(["standing_claim"]);
  });

  it.each([
    "How state-sponsored attackers move.",
    "How our patch was accepted upstream.",
    "This talk covers accepted practice.",
    "This talk is recommended for beginners.",
    "Making slides without Apple Keynote.",
    "Este taller muestra cambios aprobados.",
  ])("is not claimed by %s", (text) => {
    expect(violationsOfEcho(text)).toEqual([]);
  });

  it("may not be hinted at in words that the speaker did not use", () => {
    expect(check("An endorsed look at a shared compiler cache.", 2)).toEqual(["standing_claim"]);
  });
});
