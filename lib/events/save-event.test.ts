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
