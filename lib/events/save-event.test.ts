import { expect, test } from "vitest";
import { withFreshDatabase } from "@/lib/testing/database";
import { anEvent, EVENT, submit } from "@/lib/testing/factories";
import { readChoices } from "./read-event";
import { updateEvent } from "./save-event";

withFreshDatabase();

test("a thousand tracks can be saved and removed, but not one that is in use", async () => {
  const scope = await anEvent({ tracks: Array.from({ length: 1_000 }, (_, index) => `Track ${index}`).join("\n") });
  const [used] = (await readChoices(scope.event.id)).tracks;
  await submit(scope, { trackId: used.id });
  await expect(updateEvent(scope, { ...EVENT, tracks: "" })).rejects.toThrow('Proposals use "Track 0"');
  await updateEvent(scope, { ...EVENT, tracks: used.name });
  expect((await readChoices(scope.event.id)).tracks).toEqual([used]);
});

test("two formats with one name are refused, since one length would be lost", async () => {
  await expect(anEvent({ formats: "Talk, 30\nTalk, 45" })).rejects.toMatchObject({
    fields: { formats: expect.stringContaining("same name") },
  });
});

test("a track and a format that are in use can be renamed, but not to a name that is taken", async () => {
  const scope = await anEvent();
  const {
    tracks: [track],
    formats: [format],
  } = await readChoices(scope.event.id);
  await submit(scope, { trackId: track.id, formatId: format.id });
  await expect(updateEvent(scope, { ...EVENT, tracks: "Data -> Security" })).rejects.toThrow("already");
  await updateEvent(scope, { ...EVENT, tracks: "Data -> Databases\nC -> Rust", formats: "Talk -> Session, 40" });
  expect(await readChoices(scope.event.id)).toMatchObject({
    tracks: [{ id: track.id, name: "Databases" }, { name: "C -> Rust" }],
    formats: [{ id: format.id, name: "Session", minutes: 40 }],
  });
});
