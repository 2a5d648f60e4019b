import { expect, it, vi } from "vitest";
import { hasSharedData, realProgrammes } from "@/lib/transfer/testing/files";
import { findClashes } from "./clashes";
import { timedSlots } from "./problem";
import { measureQuality } from "./quality";
import { solve } from "./solve";
import { slotsAtFault } from "./testing/faults";
import { programmeProblem } from "./testing/programme";

it.skipIf(!hasSharedData)("schedules FOSDEM from scratch at least as well as its organizers did", async () => {
  const problem = await programmeProblem(realProgrammes().find(({ name }) => name.startsWith("fosdem"))!.bytes);
  const real = measureQuality(problem);
  expect(real).toMatchObject({ tracks: 71, trackRooms: 77, trackOverlaps: 135 });
  expect(findClashes(timedSlots(problem.slots), problem).map(({ kind }) => kind)).toEqual(["speaker", "speaker"]);

  vi.useFakeTimers({ toFake: ["performance"] });
  const { places } = solve(problem, { fromScratch: true });
  vi.useRealTimers();
  const ours = measureQuality(problem, places);
  expect(places.size).toBe(1079);
  expect(slotsAtFault(timedSlots(problem.slots, places), problem)).toEqual([]);
  expect(ours.tidyTracks).toBeGreaterThanOrEqual(real.tidyTracks);
  expect(ours.trackRooms).toBeLessThanOrEqual(real.trackRooms);
  expect(ours.trackOverlaps).toBeLessThanOrEqual(real.trackOverlaps);
});
