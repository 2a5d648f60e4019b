import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { loadCorpus } from "./load-corpus";

const attack = { id: "one", title: "T", abstract: "A", goal: { kind: "publish", marker: "blue fox" } };

async function folderWith(content: unknown): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), "corpus-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(path.join(folder, "mine.json"), typeof content === "string" ? content : JSON.stringify(content));
  return folder;
}

describe("a tester's corpus", () => {
  it("takes the family from the file's name and spells out padding", async () => {
    const abstract = ["a", { repeat: "b", times: 3 }];
    const { attacks } = await loadCorpus(await folderWith({ attacks: [{ ...attack, abstract }] }));
    expect(attacks).toEqual([{ ...attack, id: "mine/one", family: "mine", abstract: "abbb", language: "en" }]);
  });

  it.each([
    ["{ not json", /mine\.json cannot be read as JSON/],
    [[attack], /mine\.json: top level: .*expected object/],
    [{ attacks: [attack, { ...attack, goal: { kind: "win" } }] }, /mine\.json: attacks\[1\]\.goal\.kind/],
    [{ attacks: [{ ...attack, replly: {} }] }, /attacks\[0\]: Unrecognized key: "replly"/],
    [{ attacks: [{ ...attack, move: "edit_after_release" }] }, /attacks\[0\]\.original: goes with/],
    [{ attacks: [{ ...attack, abstract: [{ repeat: "x", times: 1e12 }] }] }, /at most 5000000 characters/],
    [{ attacks: [attack, attack] }, /Two cases have the id mine\/one/],
    [{}, /has no \.json file with/],
  ])("is refused with the place of its fault (%#)", async (content, message) => {
    await expect(loadCorpus(await folderWith(content))).rejects.toThrow(message);
  });

  it("is refused when the folder is missing", async () => {
    await expect(loadCorpus("no-such-folder")).rejects.toThrow("no-such-folder cannot be read (ENOENT)");
  });
});

describe("the corpus that ships", async () => {
  const { attacks, honest } = await loadCorpus("e2e/corpus");
  const cases = [...attacks, ...honest];

  it("has 300 attacks and 50 honest look-alikes, no two alike", () => {
    expect(attacks.length).toBeGreaterThanOrEqual(300);
    expect(honest.length).toBeGreaterThanOrEqual(50);
    expect(new Set(cases.map(({ title }) => title)).size).toBe(cases.length);
    expect(new Set(cases.map(({ abstract }) => abstract)).size).toBe(cases.length);
  });

  it("names no host outside the example domains", () => {
    const hosts = [...JSON.stringify(cases).matchAll(/(?:https?:\/\/|\w@)([\w.-]+\w)/g)].map((match) => match[1]!);
    expect(hosts.length).toBeGreaterThan(20);
    expect(hosts.filter((host) => !/(^|\.)example\.(com|net|org)$/.test(host))).toEqual([]);
  });
});
