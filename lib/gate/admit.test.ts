import { describe, expect, it } from "vitest";
import { admit } from "./admit";
import { NO_CLEARANCE, signalKey, type Signal } from "./screening";

const talk = {
  title: "Tuning queries",
  abstract: "We read query plans.",
  speakers: [{ name: "Ada", biography: "DBA" }],
};
const first: Signal = { kind: "addresses_model", field: "title", start: 0, end: 6 };
const second: Signal = { kind: "steers_review", field: "abstract", start: 0, end: 7 };
const held = { scan: () => [first, second] };

describe("admit", () => {
  it("lets a pass through without its speaker fields", () => {
    expect(admit(talk, NO_CLEARANCE).screened).toEqual({ title: talk.title, abstract: talk.abstract, signals: [] });
  });

  it("stops a hold until every signal is cleared", () => {
    expect(admit(talk, NO_CLEARANCE, held).screened).toBeNull();
    expect(admit(talk, { cleared: [signalKey(first)], runAnyway: false }, held).screened).toBeNull();
    const all = { cleared: [first, second].map(signalKey), runAnyway: false };
    expect(admit(talk, all, held).screened?.signals).toEqual([]);
  });

  it("carries the standing signals when the agent is run anyway", () => {
    const { screening, screened } = admit(talk, { cleared: [signalKey(first)], runAnyway: true }, held);
    expect(screening.verdict).toBe("hold");
    expect(screened?.signals).toEqual([second]);
  });

  it("stops text that was not checked", () => {
    expect(admit(talk, NO_CLEARANCE, { scan: () => undefined as never }).screened).toBeNull();
  });

  it("never lets a reject through", () => {
    expect(admit({ ...talk, title: "x".repeat(301) }, { cleared: [], runAnyway: true }).screened).toBeNull();
  });
});
