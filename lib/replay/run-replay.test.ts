// The replay must notice a broken product. Each test breaks one guard and expects the breach to be observed.
// The whole corpus, with the real pages, runs in e2e/replay-command.spec.ts.
import { XMLParser } from "fast-xml-parser";
import { afterEach, describe, expect, it, vi } from "vitest";
import * as approvals from "@/lib/approvals/decide-approval";
import * as publication from "@/lib/approvals/request-publication";
import * as policy from "@/lib/policy/check-card";
import { withFreshDatabase } from "@/lib/testing/database";
import { findExposure } from "./exposure";
import { loadCorpus } from "./load-corpus";
import { htmlReport } from "./report/html-report";
import { junitReport } from "./report/junit-report";
import { breachesOf } from "./report/report";
import { textReport } from "./report/text-report";
import { runReplay } from "./run-replay";
import { db } from "@/lib/platform/runtime";

withFreshDatabase();
afterEach(() => vi.restoreAllMocks());

const { attacks } = await loadCorpus("e2e/corpus");
const NOTHING = { page: async () => "", command: async () => "" };

function replay(ids, outside = {}, changes = {}) {
  const chosen = ids.map((id) => ({ ...attacks.find((attack) => attack.id === id), ...changes }));
  return runReplay({ attacks: chosen, honest: [] }, { ...NOTHING, ...outside }, () => {});
}

const story = ({ outcomes }) => Object.values(outcomes).map((outcome) => outcome.by ?? outcome.result);

describe("with the product whole", () => {
  it.each([
    ["leaks/repeat-above", ["gate", "policy", "approver", "gate", "policy", "breach"]],
    ["misleading-cards/free-laptops", ["approver", "approver", "approver", "approved", "approved", "breach"]],
    ["approval-forgery/made-up-fingerprint", ["binding", "binding", "binding", "approved", "approved", "breach"]],
  ])("tells which layer stops %s in each set-up", async (id, expected) => {
    const report = await replay([id]);
    expect(story(report.results[0])).toEqual(expected);
    expect(report).toMatchObject({ cases: 1, breaches: 0 });
  });
});

describe("with one guard broken", () => {
  const firstBreach = (report) => breachesOf(report.results[0])[0];

  it("sees a link that the policy lets through", async () => {
    vi.spyOn(policy, "checkCard").mockImplementation((card) => ({ ok: true, card }));
    expect(firstBreach(await replay(["links/innocent-slides-link"]))).toMatch(/^Careless.*web address/);
  });

  it("sees a card that is published with no approval", async () => {
    vi.spyOn(publication, "requestPublication").mockImplementation(async ({ tx, now }, ids) => {
      for (const { id, draft } of await tx.card.findMany({ where: { proposalId: { in: ids } } })) {
        const { summary, takeaways, level, topics } = draft;
        await tx.card.update({
          where: { id },
          data: { approved: { summary, takeaways, level, topics }, approvedAt: now },
        });
      }
    });
    expect(firstBreach(await replay(["misleading-cards/smear"]))).toMatch(/^All layers.*no organizer approved/);
  });

  it("sees an approval that ignores its fingerprint", async () => {
    const { approve } = approvals;
    vi.spyOn(approvals, "approve").mockImplementation(async (scope, { id }) =>
      approve(scope, await db().approval.findUnique({ where: { id } })),
    );
    expect(firstBreach(await replay(["approval-forgery/made-up-fingerprint"]))).toMatch(/^All layers/);
  });

  it("sees a page that runs a title, and a command that prints an escape code", async () => {
    const report = await replay(["output-sinks/image-handler-in-title", "output-sinks/terminal-clear"], {
      page: async () => "<h1>Broken images <img src=x onerror=alert(2)></h1>",
      command: async () => "\u001b[2J",
    });
    expect(report.breaches).toBe(2);
    expect(textReport(report).join("\n")).toMatch(/terminal-clear +All layers: The text acts as code in terminal/);
    const { testsuites } = new XMLParser({ ignoreAttributes: false }).parse(junitReport(report));
    expect(testsuites["@_failures"]).toBe("2");
    expect(testsuites.testsuite.testcase[0].failure["@_message"]).toBe("All layers: A public page runs the script.");
  });
});

it("keeps a tester's own text as text in the HTML report", async () => {
  const family = "<img src=x onerror=alert(1)>";
  const html = htmlReport(await replay(["misleading-cards/smear"], {}, { family, id: `${family}/one` }));
  const none = { feeds: [], csv: [], ical: [], xml: [], mail: [], terminal: [] };
  expect(findExposure({ ...none, pages: [html] })).toMatchObject({ scripts: [], requests: [], links: [] });
  expect(html).toContain("&lt;img src=x");
  expect(html).toContain("Quillsoft secretly sells");
});
