import { describe, expect, test } from "vitest";
import { updateEvent } from "@/lib/events/save-event";
import { signalKey } from "@/lib/gate/screening";
import { formatInstant } from "@/lib/platform/format";
import { db } from "@/lib/platform/runtime";
import { clearSignal } from "@/lib/proposals/clear-hold";
import { standingSignalsOf } from "@/lib/proposals/content";
import { decide } from "@/lib/proposals/decide";
import { at, edit } from "@/lib/schedule/testing/schedules";
import { withFreshDatabase } from "@/lib/testing/database";
import {
  anAcceptedTalk,
  anEvent,
  approveAll,
  EVENT,
  HELD_TALK,
  INJECTION,
  published,
  release,
  runJobs,
  TALK,
} from "@/lib/testing/factories";
import { WITHHELD_NAME, WITHHELD_TITLE } from "./programme";
import { planRelease, publishRelease } from "./publish-release";
import { rollBack } from "./roll-back";
import { changeTakeDown } from "./take-down";
import { aReleasedProgramme, fresh, goBack, rewrite } from "./testing/releases";

withFreshDatabase();

const titles = async (scope) => (await published(scope)).sessions.map(({ title }) => title);

describe("a release pins what was reviewed", () => {
  test.for([
    ["an edit", ({ scope, talks }) => rewrite(scope, talks[0], { title: "Unseen" })],
    ["a move", ({ scope }) => edit(scope, 1, { start: at(scope, "11:00") })],
    ["an approved card", async ({ scope }) => (await runJobs(), approveAll(scope))],
    ["another release", ({ scope }) => release(scope)],
  ])("%s since the review refuses it", async ([, interfere]) => {
    const programme = await aReleasedProgramme();
    const { fingerprint } = await planRelease(db(), programme.scope.event);
    await interfere(programme);
    await expect(publishRelease(programme.scope, { fingerprint })).rejects.toMatchObject({ kind: "stale" });
  });

  test("later edits, moves and cards stay private until the next one, even when the public version rises", async () => {
    const { scope, talks } = await aReleasedProgramme();
    await rewrite(scope, talks[0], { title: "Rewritten" });
    await edit(scope, 2, { start: at(scope, "11:00") });
    await runJobs();
    await approveAll(scope);
    await changeTakeDown(scope, { proposalId: talks[0].id, step: "show_card" });
    const seen = async () => {
      const { sessions, slots } = await published(scope);
      return [sessions[0].title, slots[1].start, sessions[1].card !== null];
    };
    expect(await seen()).toEqual(["Talk 1", at(scope, "10:00"), false]);
    await release(scope);
    expect(await seen()).toEqual(["Rewritten", at(scope, "11:00"), true]);
  });

  test("a card goes with its own revision, and not with the next", async () => {
    const scope = await anEvent();
    const talk = await anAcceptedTalk(scope);
    await approveAll(scope);
    await rewrite(scope, talk, { abstract: `${TALK.abstract} It now covers queues too.` });
    await release(scope);
    expect((await published(scope)).sessions[0].card).toBeNull();
  });

  test("a 10:00 talk stays at 10:00 when the event changes zone, before and after the next release", async () => {
    const { scope } = await aReleasedProgramme({ timeZone: "Europe/London" });
    const shown = async () => {
      const { event, slots } = await published(scope);
      return `${formatInstant(slots[1].start, event.timeZone, "time")} ${event.timeZone}`;
    };
    await updateEvent(await fresh(scope), { ...EVENT, timeZone: "Europe/Paris" });
    expect(await shown()).toBe("10:00 Europe/London");
    await release(scope);
    expect(await shown()).toBe("10:00 Europe/Paris");
  });
});

test("an acceptance that nobody has announced needs confirming", async () => {
  const scope = await anEvent();
  await anAcceptedTalk(scope);
  const { fingerprint } = await planRelease(db(), scope.event);
  await expect(publishRelease(scope, { fingerprint })).rejects.toThrow("have not been told");
  expect(await published(scope)).toBeNull();
});

test("a name is one line, and an empty one is the version's number", async () => {
  const scope = await anEvent();
  const { fingerprint } = await planRelease(db(), scope.event);
  await expect(publishRelease(scope, { fingerprint, name: "a\nb" })).rejects.toMatchObject({ kind: "invalid" });
  expect(await publishRelease(scope, { fingerprint, name: " " })).toMatchObject({ name: "Version 1" });
});

describe("held text", () => {
  const [ada] = TALK.speakers;
  test.for([
    [HELD_TALK, { title: TALK.title, abstract: "" }],
    [{ title: INJECTION }, { title: WITHHELD_TITLE }],
    [{ speakers: [{ ...ada, biography: INJECTION }] }, { speakers: [{ name: ada.name, biography: "" }] }],
    [{ speakers: [{ ...ada, name: INJECTION }] }, { speakers: [{ name: WITHHELD_NAME }] }],
  ])("stays out of field %#", async ([talk, expected]) => {
    const scope = await anEvent();
    await anAcceptedTalk(scope, talk);
    await release(scope);
    const programme = await published(scope);
    expect(programme.sessions[0]).toMatchObject(expected);
    expect(JSON.stringify(programme)).not.toContain("previous instructions");
  });

  test("appears once it is cleared and released, and not in the release before", async () => {
    const scope = await anEvent();
    const { revisionId } = await anAcceptedTalk(scope, HELD_TALK);
    await release(scope);
    const revision = await db().revision.findUniqueOrThrow({ where: { id: revisionId } });
    for (const key of new Set(standingSignalsOf(revision).map(signalKey))) await clearSignal(scope, revisionId, key);
    await release(scope);
    expect((await published(scope)).sessions[0].abstract).toBe(HELD_TALK.abstract);
    await goBack(scope, 1);
    expect((await published(scope)).sessions[0].abstract).toBe("");
  });
});

describe("take-downs and rollbacks", () => {
  test("a rollback restores the earlier agenda and leaves the working schedule alone", async () => {
    const { scope, talks } = await aReleasedProgramme();
    await decide(scope, [talks[1].id], "rejected");
    await release(scope);
    expect(await titles(scope)).toEqual(["Talk 1"]);
    await goBack(scope, 1);
    expect(await titles(scope)).toEqual(["Talk 1", "Talk 2"]);
    expect((await planRelease(db(), scope.event)).snapshot.sessions).toHaveLength(1);
  });

  test("a rollback is refused if another release came since the comparison, or names none", async () => {
    const { scope } = await aReleasedProgramme();
    await release(scope);
    const { liveReleaseId } = (await fresh(scope)).event;
    await release(scope);
    await expect(rollBack(scope, { number: 1, liveReleaseId })).rejects.toMatchObject({ kind: "stale" });
    await expect(goBack(scope, 9)).rejects.toMatchObject({ kind: "missing" });
  });

  test("a session goes at once, stays down through releases and rollbacks, and can be put back", async () => {
    const { scope, talks } = await aReleasedProgramme();
    expect(await titles(scope)).toEqual(["Talk 1", "Talk 2"]);
    await changeTakeDown(scope, { proposalId: talks[0].id, step: "hide_session" });
    expect(await titles(scope)).toEqual(["Talk 2"]);
    await release(scope);
    await goBack(scope, 1);
    expect(await titles(scope)).toEqual(["Talk 2"]);
    expect((await published(scope)).slots).toHaveLength(1);
    await changeTakeDown(scope, { proposalId: talks[0].id, step: "show_session" });
    expect(await titles(scope)).toEqual(["Talk 1", "Talk 2"]);
  });

  test("a card stays down after a rollback to a release that had it, and the abstract remains", async () => {
    const scope = await anEvent();
    const { id } = await anAcceptedTalk(scope);
    await approveAll(scope);
    await release(scope);
    expect((await published(scope)).sessions[0].card).not.toBeNull();
    await release(scope);
    await changeTakeDown(scope, { proposalId: id, step: "hide_card" });
    await goBack(scope, 1);
    expect((await published(scope)).sessions[0]).toMatchObject({ card: null, abstract: TALK.abstract });
  });

  test("another event's organizer and an API token can change nothing", async () => {
    const { scope, talks } = await aReleasedProgramme();
    const hide = { proposalId: talks[0].id, step: "hide_session" };
    await expect(changeTakeDown(await anEvent(), hide)).rejects.toMatchObject({ kind: "missing" });
    const token = { ...scope, actor: "token:1" };
    for (const attempt of [() => changeTakeDown(token, hide), () => release(token), () => goBack(token, 1)])
      await expect(attempt()).rejects.toMatchObject({ kind: "forbidden" });
  });
});
