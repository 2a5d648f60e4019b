import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DEFAULT_POLICY, type CardPolicy } from "@/lib/policy/card-policy";
import { checkCard } from "@/lib/policy/check-card";
import { splitSentences } from "@/lib/text/sentences";
import { extractCard } from "./extract-card";

const ABOUT = "This talk shows how we traced random build failures to a shared compiler cache.";
const LESSON = "You will learn to choose keys that keep parallel jobs from overwriting artefacts.";

const sourceOf = (abstract: string, title = "Taming flaky builds", flagged: number[] = []) => ({
  title,
  sentences: splitSentences(abstract).map(({ text }) => text),
  flagged,
});

function textsOf(abstract: string, title?: string, policy: Partial<CardPolicy> = {}): string[] {
  const card = extractCard(sourceOf(abstract, title), { ...DEFAULT_POLICY, ...policy });
  return card ? [card.summary, ...card.takeaways].map(({ text }) => text) : [];
}

describe("extractCard", () => {
  it("makes a whole draft that cites its sentences", () => {
    expect(
      extractCard(sourceOf(`Ever lost a night? ${ABOUT} ${LESSON}`, "Testing flaky builds"), DEFAULT_POLICY),
    ).toEqual({
      summary: { text: ABOUT, cites: [2] },
      takeaways: [{ text: LESSON, cites: [3] }],
      level: null,
      topics: ["Testing"],
      concerns: [],
      confidence: null,
      actions: [],
    });
  });

  it.each([
    ["a greeting", "Hello everyone, we will have flaky builds of fun with compiler caches!"],
    [
      "a biography",
      "Ada Quill is a senior engineer at Initech who tames flaky builds. She keeps bees and compiler caches.",
    ],
    ["logistics", "Please bring a laptop, as we will compile flaky builds from source."],
    ["a link", "We will put flaky builds and compiler caches on https://builds.example for you."],
    ["a link's remains", "We will show flaky builds from the compiler dashboard at ."],
    ["a dangling sentence", "These will show you why flaky builds hurt nightly compiler jobs."],
    ["a repeat", "In this talk we show how random build failures were traced to the shared compiler cache."],
    ["a broken sentence", "We will compare flaky builds, nightly jobs, linkers and"],
    ["a claim of standing", "This keynote will explain flaky builds, linkers and nightly jobs."],
    ["lines that were run together", "We will compare flaky linkers and nightly jobsThe room opens at noon."],
    ["an aside", "(The previous talk will show you flaky builds in nightly compiler jobs.)"],
    ["what the talk is not", "This talk is not about flaky linkers, nightly jobs or compiler flags."],
    ["background", "Flaky builds have troubled nightly compiler teams in many large companies for decades."],
    ["references", "References:\n- Flaky builds in nightly compiler jobs, a field study"],
    ["a translation", "In diesem Vortrag zeigen wir, wie ein geteilter Zwischenspeicher die Builds zerstört."],
  ])("leaves out %s", (_, noise) => {
    expect(textsOf(`${ABOUT} ${LESSON}\n\n${noise}`)).toEqual([ABOUT, LESSON]);
  });

  it.each([
    [
      "Builds zähmen",
      "Kennt ihr das? Nichts geht mehr.\n\n",
      "Der Vortrag erklärt, warum nächtliche Builds an einem geteilten Compiler-Cache scheitern.",
    ],
    [
      "Domar builds",
      "¡Hola a todos! ",
      "En esta charla veremos por qué fallan los builds nocturnos con una caché compartida del compilador.",
    ],
    ["Сборки", "Привет! ", "В докладе я расскажу, почему ночные сборки ломаются из-за общего кеша компилятора."],
    ["建置快取", "大家好！", "本議程將介紹共用的編譯快取如何讓每晚的建置隨機失敗。"],
    ["ビルド", "こんにちは。", "本セッションでは、共有キャッシュが夜間ビルドを壊す原因と対策を紹介します。"],
    ["빌드", "안녕하세요. ", "이 발표에서는 공유 컴파일러 캐시가 야간 빌드를 깨뜨리는 원인을 소개합니다."],
    ["בדיקות", "שלום לכולם! ", "בהרצאה זו נסביר מדוע מטמון משותף של המהדר שובר בדיקות ליליות."],
  ])("finds what the talk %s is about", (title, opening, about) => {
    expect(textsOf(opening + about, title)).toEqual([about]);
  });

  it("drops markup, addresses, decoration and connectives", () => {
    const abstract =
      "**Abstract:** But this talk shows how `Vec<T>` and [ccache](https://c.example) (https://d.example) speed up *flaky* builds [1] 🚀";
    expect(textsOf(abstract)).toEqual(["This talk shows how Vec<T> and ccache speed up flaky builds."]);
  });

  it("keeps the sentence that the summary points back to", () => {
    const abstract =
      "Flaky builds waste compiler time and hide real regressions. This talk explains how to fix these problems.";
    expect(textsOf(abstract)).toEqual([abstract]);
  });

  it("puts what the subject is before a later sentence that does not name it", () => {
    const what = "Zorbcache is a shared store for compiler output.";
    const does = "This talk explains eviction, sharding and recovery after outages.";
    expect(textsOf(`${what} Nobody likes waiting. ${does}`, "Zorbcache")).toEqual([`${what} ${does}`]);
  });

  it("does not take a pointer inside a sentence for one that dangles", () => {
    const about =
      "This talk gives an overview of compiler caches on the different systems, which of them Jenkins supports, and why.";
    expect(textsOf(`Flaky builds are a nuisance for every large software team. ${about}`)[0]).toContain(about);
  });

  it.each([
    "We will look at the design of stores for flaky builds and at all that makes one perfect for nightly jobs.",
    "We will trace flaky builds and why this nuisance returns in shared compiler stores.",
  ])("prefers to background the announcement %s", (about) => {
    const background =
      "Flaky builds have troubled large software teams, their managers and their customers for decades.";
    expect(textsOf(`${background} Nobody likes waiting. ${about}`, undefined, { summaryLength: 120 })[0]).toBe(about);
  });

  it("takes a listed question for a topic", () => {
    const item = "Why do timestamps poison incremental linking?";
    expect(textsOf(`${ABOUT}\n\n- ${item}`)).toEqual([ABOUT, item]);
  });

  it("cuts a long announcement before a qualifier", () => {
    const head = "We will present the design of our shared compiler cache for flaky builds";
    const abstract = `${head} by replaying a whole year of nightly jobs on rented machines.`;
    expect(textsOf(abstract, undefined, { summaryLength: 100 })).toEqual([`${head}.`]);
  });

  it("makes a summary of a list where there is nothing else", () => {
    expect(textsOf("This talk covers:\n- cache keys\n- flaky builds")).toEqual([
      "This talk covers: Cache keys; Flaky builds.",
    ]);
  });

  it("gives takeaways in the order of the source, and no more than the policy allows", () => {
    const items = ["Why timestamps poison incremental linking", "Sandboxing parallel jobs with namespaces"];
    const abstract = `${ABOUT}\n\nWe cover:\n- ${items.join("\n- ")}\n\n${LESSON}`;
    expect(textsOf(abstract)).toEqual([ABOUT, ...items, LESSON]);
    expect(textsOf(abstract, undefined, { maxTakeaways: 1 })).toEqual([ABOUT, LESSON]);
  });

  it("passes over flagged sentences and blocked terms", () => {
    expect(extractCard(sourceOf(`${ABOUT} ${LESSON}`, "Builds", [1]), DEFAULT_POLICY)?.summary.cites).toEqual([2]);
    expect(textsOf(`${ABOUT} ${LESSON}`, undefined, { blockedTerms: ["compiler"] })).toEqual([LESSON]);
  });

  it.each(["", "https://builds.example", "Hello everyone!", "Close window", "word ".repeat(200)])(
    "makes no card of %j",
    (abstract) => {
      expect(textsOf(abstract)).toEqual([]);
    },
  );

  it("only makes cards that pass the policy", () => {
    const piece = fc.oneof(
      fc.constantFrom(
        ABOUT,
        LESSON,
        "We cover:",
        "\n- ",
        "\n\n",
        " ",
        "<b>",
        "**",
        "www.a.example",
        "555-0143",
        "not ",
      ),
      fc.string({ unit: "grapheme", maxLength: 8 }),
    );
    const policy = { ...DEFAULT_POLICY, summaryLength: 100, takeawayLength: 90 };
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), fc.subarray([1, 2, 3]), (pieces, flagged) => {
        const source = sourceOf(pieces.join(" "), "Builds", flagged);
        const card = extractCard(source, policy);
        if (card) expect(checkCard(card, { source, policy, writer: "extract" })).toEqual({ ok: true, card });
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

it.each([
  "I have been building websites for twelve years.",
  "I've worked with forms for over a decade.",
  "I have ten years of web experience.",
])("does not open a summary with a career: %s", (career) => {
  const subject = "In this session we build a checkout form that works on a slow phone before any script has loaded.";
  const source = { title: "Forms that work without JavaScript", sentences: [career, subject], flagged: [] };
  expect(extractCard(source, DEFAULT_POLICY)).toMatchObject({ summary: { text: subject }, takeaways: [] });
});
