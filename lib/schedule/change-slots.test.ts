import { describe, expect, it } from "vitest";
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { solve } from "@/lib/solver/solve";
import { countQueries, withFreshDatabase } from "@/lib/testing/database";
import { ledgerOf, published, release } from "@/lib/testing/factories";
import { saveAudience } from "./audience";
import { changeSlots } from "./change-slots";
import { previewOf } from "./preview";
import { saveChangeover } from "./rooms";
import { changeOf, IN_TRAY, problemOf, reversed, valuesOf } from "./schedule";
import { aProgramme, at, edit, scheduleOf, slotOf } from "./testing/schedules";

withFreshDatabase();

async function previewFor(scope) {
  const schedule = await scheduleOf(scope);
  return previewOf(schedule, solve(problemOf(schedule)));
}

describe("changing slots", () => {
  it("places a talk from the tray, records it, and undoes it", async () => {
    const { scope, hall, talks } = await aProgramme(["Ada"]);
    const inTray = await slotOf(scope, 1);
    const { change, stamp } = await edit(scope, 1, { roomId: hall, start: at(scope, "10:00") });
    expect(await db().slot.findMany()).toMatchObject([
      { id: inTray.id, start: new Date("2099-06-01T08:00Z"), end: new Date("2099-06-01T08:30Z") },
    ]);
    expect((await ledgerOf(scope, "schedule_changed")).at(-1)).toMatchObject({
      sequence: stamp,
      proposalId: talks[0].id,
    });
    await changeSlots(scope, { changes: reversed([change]) });
    expect(await slotOf(scope, 1)).toEqual(inTray);
    expect(await db().slot.findMany()).toMatchObject([{ version: 1 }]);
  });

  it("lets one of two organizers who place a talk at once win, and tells the other", async () => {
    const { scope, hall, annex } = await aProgramme(["Ada"]);
    const slot = await slotOf(scope, 1);
    const results = await Promise.allSettled(
      [hall, annex].map((roomId) =>
        changeSlots(scope, { changes: [changeOf(slot, { roomId, start: at(scope, "10:00") })] }),
      ),
    );
    expect(results.flatMap((result) => (result.status === "rejected" ? result.reason.message : []))).toEqual([
      'Someone else has changed "Talk 1", so your change was not saved.',
    ]);
    expect(await db().slot.count()).toBe(1);
  });

  it("saves none of a batch if one of it is stale", async () => {
    const { scope, hall } = await aProgramme(["Ada", "Bo"]);
    const changes = (await scheduleOf(scope)).slots.map((slot) =>
      changeOf(slot, { roomId: hall, start: at(scope, "09:00") }),
    );
    await edit(scope, 2, { minutes: 45 });
    await expect(changeSlots(scope, { changes })).rejects.toMatchObject({ kind: "stale" });
    expect((await slotOf(scope, 1)).start).toBeNull();
  });

  it("knows one speaker across two submissions, and saves the clash with a warning", async () => {
    const { scope, hall, annex } = await aProgramme(["Ada", "Ada"]);
    await edit(scope, 1, { roomId: hall, start: at(scope, "10:00") });
    const { clashes } = await edit(scope, 2, { roomId: annex, start: at(scope, "10:15") });
    expect(clashes.map(({ kind }) => kind)).toEqual(["speaker"]);
    expect((await scheduleOf(scope)).clashes).toEqual(clashes);
  });

  it("keeps a talk's length through the tray, and its first slot when a repeat is added", async () => {
    const { scope, hall } = await aProgramme(["Ada", "Bo"]);
    await edit(scope, 1, { roomId: hall, start: at(scope, "10:00"), minutes: 50 });
    await edit(scope, 1, IN_TRAY);
    const repeat = { id: crypto.randomUUID(), before: null, after: valuesOf(await slotOf(scope, 2)) };
    await changeSlots(scope, { changes: [repeat] });
    expect((await scheduleOf(scope)).slots.map(({ minutes }) => minutes)).toEqual([50, 30, 30]);
  });

  it("frees the place of a talk that is rejected", async () => {
    const { scope, hall, talks } = await aProgramme(["Ada", "Bo"]);
    const { change } = await edit(scope, 1, { roomId: hall, start: at(scope, "10:00") });
    await decide(scope, [talks[0].id], "rejected");
    expect((await edit(scope, 2, { roomId: hall, start: at(scope, "10:00") })).clashes).toEqual([]);
    await expect(changeSlots(scope, { changes: reversed([change]) })).rejects.toThrow(/rejected or withdrawn/);
  });

  it("refuses values that make no sense", async () => {
    const { scope, hall, talks } = await aProgramme(["Ada", "Bo"]);
    const cases = [
      [{ minutes: 1_000_000 }, /lasts from/],
      [{ minutes: -1 }, /lasts from/],
      [{ roomId: hall }, /both a room and a time/],
      [{ roomId: hall, start: 9e15 }, /between the years/],
      [{ pinned: true }, /can be pinned/],
      [{ proposalId: talks[1].id }, /another talk/],
    ];
    for (const [values, message] of cases) await expect(edit(scope, 1, values)).rejects.toThrow(message);
    const pause = { ...valuesOf(await slotOf(scope, 1)), proposalId: null };
    const add = (after) => changeSlots(scope, { changes: [{ id: crypto.randomUUID(), before: null, after }] });
    await expect(add({ ...pause, title: " ", start: 0 })).rejects.toThrow(/a name/);
    await expect(add({ ...pause, title: "Tea" })).rejects.toThrow(/a time/);
    expect(await db().slot.count()).toBe(0);
  });

  it("reaches no room, talk or slot of another event", async () => {
    const [ours, theirs] = [await aProgramme(["Ada"]), await aProgramme(["Bo"])];
    const { change } = await edit(theirs.scope, 1, { roomId: theirs.hall, start: 0 });
    const after = valuesOf(await slotOf(ours.scope, 1));
    await expect(edit(ours.scope, 1, { roomId: theirs.hall, start: 0 })).rejects.toThrow(/room has been removed/);
    await expect(changeSlots(ours.scope, { changes: reversed([change]) })).rejects.toMatchObject({ kind: "stale" });
    await expect(changeSlots(ours.scope, { changes: [{ id: change.id, before: null, after }] })).rejects.toMatchObject({
      kind: "invalid",
      message: "Another slot has this id.",
    });
    await expect(
      saveAudience(ours.scope, { proposalId: theirs.talks[0].id, before: null, audience: 5 }),
    ).rejects.toThrow(/not exist/);
  });

  it("reads and moves with as many queries for five talks as for one", async () => {
    const counts = [];
    for (const speakers of [["Ada"], ["Ada", "Bo", "Cy", "Di", "Ed"]]) {
      const { scope, hall } = await aProgramme(speakers);
      counts.push(await countQueries(() => edit(scope, 1, { roomId: hall, start: 0 })));
    }
    expect(counts[1]).toBe(counts[0]);
  });
});

describe("a solver's preview", () => {
  it("fills two rooms around a pin, a shared speaker and an undecided talk, and tells nobody", async () => {
    const { scope, annex, talks } = await aProgramme(["Ada", "Ada", ..."BCDEFGHIJK"]);
    await edit(scope, 1, { roomId: annex, start: at(scope, "10:30"), pinned: true });
    await edit(scope, 12, { minutes: 25 });
    await decide(scope, [talks[11].id], "submitted");
    const mails = await db().mail.count();

    const preview = await previewFor(scope);
    expect(preview).toMatchObject({ moved: 0, before: { placed: 1 }, after: { placed: 12, unplaced: 0, clashes: 0 } });
    expect(await db().slot.count({ where: { start: { not: null } } })).toBe(1);

    expect((await changeSlots(scope, preview)).clashes).toEqual([]);
    expect(await db().slot.count({ where: { start: { not: null } } })).toBe(12);
    expect(await slotOf(scope, 1)).toMatchObject({ roomId: annex, start: at(scope, "10:30"), pinned: true });
    expect([await db().mail.count(), await published(scope)]).toEqual([mails, null]);
    await release(scope);
    expect((await published(scope)).slots).toHaveLength(11);
  });

  it("is refused once anything that it rests on has changed", async () => {
    const { scope, talks } = await aProgramme(["Ada"]);
    const audience = { proposalId: talks[0].id, before: null, audience: "300" };
    for (const meddle of [() => saveChangeover(scope, { changeoverMinutes: 5 }), () => saveAudience(scope, audience)]) {
      const preview = await previewFor(scope);
      await meddle();
      await expect(changeSlots(scope, preview)).rejects.toThrow(/Run it again/);
    }
    await expect(saveAudience(scope, audience)).rejects.toMatchObject({ kind: "stale" });
  });

  it("says in words why a talk is left out", async () => {
    const { scope } = await aProgramme(["Ada", "Ada", "Bo"], { hours: "09:00-09:30" });
    await edit(scope, 3, { minutes: 45 });
    expect((await previewFor(scope)).unplaced.map(({ reason }) => reason)).toEqual([
      "Other talks by Ada take every time that would suit.",
      "No room is open for 45 minutes without a break.",
    ]);
  });
});
