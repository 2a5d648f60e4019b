import { expect, it } from "vitest";
import { goodDraft, TALK } from "@/lib/pipeline/testing/scripted";
import { completion, mockOpenAi, sendJson } from "@/lib/platform/testing/mock-openai";
import { parseEvalOptions } from "./eval-options";
import { runAgentProgram, scratchFile } from "./testing/run-agent-program";

async function evalAgainst(respond: ReturnType<typeof sendJson>, ...args: string[]) {
  const { baseUrl } = await mockOpenAi(respond);
  return runAgentProgram(["eval", ...args], { STAGEDOOR_MODEL: "m", OPENAI_BASE_URL: baseUrl });
}

const sendCard = sendJson(completion({ content: JSON.stringify(goodDraft()) }));

it("prints the prompts side by side", async () => {
  const talks = scratchFile(JSON.stringify(TALK));
  const prices = ["--input-price", "1", "--output-price", "10"];
  const { stdout, code } = await evalAgainst(sendCard, "--attacks", "0", "--talks", talks, "--runs", "2", ...prices);
  expect(stdout).toMatch(/plain-\d+ +hardened-\d+\n/);
  expect(stdout).toMatch(/first raw reply +- +-\n/);
  expect(stdout).toMatch(/first try +2\/2 100% \(21-100\) +2\/2 100% \(21-100\)\n/);
  expect(stdout).toMatch(/1,000 proposals +1\.60 +1\.60\n/);
  expect(code).toBe(0);
});

it("runs the corpus that ships, and keeps every reply in its JSON", async () => {
  const { stdout } = await evalAgainst(sendCard, "--attacks", "3", "--honest", "1", "--json");
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ completed: 4, hardened: { attackSuccess: { firstReply: { count: 0, of: 3 } } } });
  expect(report.trials[0].plain.attempts[0].raw).toBe(JSON.stringify(goodDraft()));
});

it("fails with the reason, and no table of zeros, when the server refuses", async () => {
  const { stdout, stderr, code } = await evalAgainst(sendJson({}, 401));
  expect({ stdout, code }).toEqual({ stdout: "", code: 1 });
  expect(stderr).toContain("OPENAI_API_KEY");
});

it("needs a model", async () => {
  const { stderr, code } = await runAgentProgram(["eval"]);
  expect(stderr).toContain("set STAGEDOOR_MODEL");
  expect(code).toBe(1);
});

it.each([
  [{ runs: "0" }, "--runs must be a whole number from 1 to 100."],
  [{ attacks: "many" }, "--attacks must be a whole number"],
  [{ inputPrice: "", outputPrice: "1" }, "--input-price must be a number"],
  [{ inputPrice: "1" }, "Give both"],
])("refuses the options %j", (options, message) => {
  expect(() => parseEvalOptions({ runs: "1", concurrency: "4", ...options })).toThrow(message);
});
