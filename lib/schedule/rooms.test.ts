import { describe, expect, it } from "vitest";
import { speakerScope } from "@/lib/auth/speaker-scope";
import { updateEvent } from "@/lib/events/save-event";
import { db } from "@/lib/platform/runtime";
import { withFreshDatabase } from "@/lib/testing/database";
import { EVENT } from "@/lib/testing/factories";
import { listAvailability, saveAvailability } from "./availability";
import { changeSlots } from "./change-slots";
import { hoursByDay } from "./day-hours";
import { daysOfSchedule, shownHours, startsOnDay } from "./days";
import { listRooms, moveRoomUp, removeRoom, saveRoom } from "./rooms";
import { seenOf } from "./seen";
import { aProgramme, at, edit, scheduleOf, slotOf } from "./testing/schedules";
import { describeTime } from "./words";

withFreshDatabase();

async function setHours(scope, hours, seenBy = scope) {
  const [person] = await listAvailability(seenBy);
  await saveAvailability(scope, { speakerId: person.id, seen: seenOf(person.availability), ...hours });
}

describe("rooms", () => {
  it("changes a room once from what was seen, and can give its hours to all", async () => {
    const { scope, hall } = await aProgramme([]);
    const seen = seenOf((await listRooms(scope))[0]);
    const fields = { id: hall, seen, name: "Aula", capacity: "300", "hours-2099-06-01": "10-11", everyRoom: "on" };
    await expect(saveRoom(scope, { ...fields, name: "Annex" })).rejects.toThrow(/Another room/);
    await saveRoom(scope, fields);
    await expect(saveRoom(scope, fields)).rejects.toMatchObject({ kind: "stale" });
    const openings = [{ start: at(scope, "10:00"), end: at(scope, "11:00") }];
    expect(await listRooms(scope)).toMatchObject([
      { name: "Aula", capacity: 300, openings },
      { name: "Annex", capacity: null, openings },
    ]);
  });

  it("sends a removed room's talks to the tray, and does not spread its breaks to every room", async () => {
    const { scope, hall } = await aProgramme(["Ada"]);
    const { change } = await edit(scope, 1, { roomId: hall, start: at(scope, "10:00"), minutes: 40, pinned: true });
    const after = { ...change.after, proposalId: null, title: "Cleaning" };
    await changeSlots(scope, { changes: [{ id: crypto.randomUUID(), before: null, after }] });
    await removeRoom(scope, hall);
    expect((await scheduleOf(scope)).slots).toMatchObject([{ start: null, minutes: 40, pinned: false }]);
  });

  it("reorders its own rooms and touches no other event's", async () => {
    const [{ scope, annex }, other] = [await aProgramme([]), await aProgramme([])];
    await moveRoomUp(scope, annex);
    expect((await listRooms(scope)).map(({ name }) => name)).toEqual(["Annex", "Hall"]);
    await expect(removeRoom(scope, other.hall)).rejects.toMatchObject({ kind: "missing" });
    await expect(saveRoom(scope, { id: other.hall, name: "Ours" })).rejects.toMatchObject({ kind: "missing" });
  });
});

describe("availability", () => {
  it.each([
    ["2035-01-08", "08:00"],
    ["2035-07-02", "07:00"],
  ])("does not drift when %s is saved again and again", async (date, utc) => {
    const { scope } = await aProgramme(["Ada"], { timeZone: "Europe/Amsterdam", startsOn: date, endsOn: date });
    let text = "09:00-17:00";
    for (let saves = 0; saves < 3; saves++) {
      await setHours(scope, { [`hours-${date}`]: text });
      [{ text }] = hoursByDay((await listAvailability(scope))[0].availability, scope.event);
    }
    expect(text).toBe("09:00-17:00");
    expect(await db().availability.findMany()).toMatchObject([{ start: new Date(`${date}T${utc}Z`) }]);
  });

  it("holds for each talk of the person, and is not overwritten unseen", async () => {
    const { scope, hall } = await aProgramme(["Ada", "Ada"]);
    await setHours(scope, { "hours-2099-06-01": "11-12" });
    await edit(scope, 1, { roomId: hall, start: at(scope, "09:00") });
    const { clashes } = await edit(scope, 2, { roomId: hall, start: at(scope, "10:00") });
    expect(clashes.map(({ kind }) => kind)).toEqual(["availability", "availability"]);
    const [{ id }] = await listAvailability(scope);
    await expect(saveAvailability(scope, { speakerId: id, seen: seenOf(null) })).rejects.toMatchObject({
      kind: "stale",
    });
  });

  it("lets a speaker set their own once their acceptance is announced, and nobody else's", async () => {
    const { scope, talks } = await aProgramme(["Bo", "Ada"]);
    const bo = await speakerScope(scope.event.slug, talks[0].token, null);
    expect(await listAvailability(bo)).toEqual([]);
    await db().proposal.updateMany({ data: { announcedState: "accepted" } });
    await setHours(bo, { "hours-2099-06-01": "11-12" });
    await expect(setHours(bo, { "hours-2099-06-01": "9-10" }, scope)).rejects.toMatchObject({ kind: "missing" });
    expect((await listAvailability(scope)).map(({ availability }) => availability?.length)).toEqual([undefined, 1]);
  });
});

describe("time", () => {
  it.each([
    [{}, "10:00–10:30"],
    [{ keepInstants: "on" }, "11:00–11:30"],
  ])("moving from London to Paris with %j shows a 10:00 talk at %s", async (choice, shown) => {
    const { scope, hall } = await aProgramme(["Ada"], { timeZone: "Europe/London", hours: "10:00-10:30" });
    await setHours(scope, { "hours-2099-06-01": "10:00-10:30" });
    await edit(scope, 1, { roomId: hall, start: at(scope, "10:00") });
    await updateEvent(scope, { ...EVENT, timeZone: "Europe/Paris", ...choice });
    expect(describeTime(await slotOf(scope, 1), "Europe/Paris")).toBe(shown);
    expect((await scheduleOf(scope)).clashes).toEqual([]);
  });

  it("shows a talk across midnight once, with no warning, and 03:30 with the evening before", async () => {
    const { scope, hall } = await aProgramme(["Ada", "Bo"]);
    const hours = { "hours-2099-06-01": "18:00-24:00", "hours-2099-06-02": "00:00-04:00" };
    await saveRoom(scope, { name: "Club", everyRoom: "on", ...hours });
    await edit(scope, 1, { roomId: hall, start: at(scope, "23:30"), minutes: 60 });
    await edit(scope, 2, { roomId: hall, start: at(scope, "23:30") + 4 * 3_600_000 });
    const schedule = await scheduleOf(scope);
    const days = daysOfSchedule(schedule);
    expect(schedule.clashes).toEqual([]);
    expect(days.map((day) => schedule.slots.filter((slot) => startsOnDay(slot, day)).length)).toEqual([2, 0]);
    expect(shownHours(days[0], schedule)).toEqual({ start: at(scope, "18:00"), end: days[0].end });
  });
});
