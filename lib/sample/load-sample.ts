import { operatorScope, type Scope, type User } from "@/lib/auth/scope";
import { findPublicEvent, readChoices } from "@/lib/events/read-event";
import { createEvent } from "@/lib/events/save-event";
import { changeEvent } from "@/lib/ledger/change-event";
import { db, runtime } from "@/lib/platform/runtime";
import { DAY, fromLocal, fromNow, MINUTE } from "@/lib/platform/time";
import { insertProposals } from "@/lib/proposals/insert-proposals";
import { prepareRevision } from "@/lib/proposals/prepare-revision";
import { planRelease, publishRelease } from "@/lib/releases/publish-release";
import talks from "./talks.json" with { type: "json" };

const SLUG = "demo";
const TIME_ZONE = "Europe/Berlin";
const ROOMS = [
  { name: "Main hall", capacity: 300 },
  { name: "Studio", capacity: 80 },
];
const TALK_MINUTES = 30;

const dayFromNow = (days: number): string =>
  fromNow(days * DAY)
    .toISOString()
    .slice(0, 10);

/** Makes a small fictional event, unless it is there already, and returns its slug. Its cards are left to approve. */
export async function loadSample(by: User | "cli"): Promise<string> {
  if (await findPublicEvent(SLUG)) return SLUG;
  const days = [dayFromNow(60), dayFromNow(61)];
  await createEvent(by, {
    ...{ slug: SLUG, name: "Sample Conference", timeZone: TIME_ZONE, startsOn: days[0], endsOn: days[1] },
    description: "A sample event to look around in. Its talks and speakers are fictional.",
    deadline: `${dayFromNow(30)}T23:59`,
    tracks: [...new Set(talks.map(({ track }) => track))].join("\n"),
    formats: `Talk, ${TALK_MINUTES}\nWorkshop, 90`,
  });
  const scope = await operatorScope(SLUG);
  await addProgramme(scope, days);
  await publishRelease(scope, { fingerprint: (await planRelease(db(), scope.event)).fingerprint });
  runtime().wakeWorker();
  return SLUG;
}

async function addProgramme(scope: Scope, days: string[]): Promise<void> {
  const eventId = scope.event.id;
  const { tracks, formats } = await readChoices(eventId);
  const proposals = talks.map(({ title, abstract, language, track, speaker, slot }, index) => {
    const speakers = [{ id: crypto.randomUUID(), name: speaker, biography: "A fictional speaker." }];
    const filing = { trackId: tracks.find(({ name }) => name === track)?.id ?? null, formatId: formats[0]?.id ?? null };
    const revision = prepareRevision({ title, abstract, language, notes: "", speakers, ...filing }, "outsider");
    const state = slot ? ("accepted" as const) : ("submitted" as const);
    return { key: `sample:${index}`, origin: "import" as const, revision, state, announcedState: state };
  });
  const at = (day: string | undefined, time: string): Date => fromLocal(`${day}T${time}`, TIME_ZONE);

  await changeEvent(scope, async (change) => {
    const created = await insertProposals(change, proposals);
    const openings = { create: days.map((day) => ({ start: at(day, "09:00"), end: at(day, "17:00") })) };
    const roomIds: string[] = [];
    for (const [position, room] of ROOMS.entries()) {
      roomIds.push((await change.tx.room.create({ data: { ...room, eventId, position, openings } })).id);
    }
    await change.tx.slot.createMany({
      data: talks.flatMap(({ slot }, index) => {
        if (!slot) return [];
        const start = at(days[slot.day], slot.time);
        return {
          eventId,
          proposalId: created[index]?.id,
          roomId: roomIds[slot.room],
          start,
          end: new Date(+start + TALK_MINUTES * MINUTE),
        };
      }),
    });
  });
}
