import type { Change } from "@/lib/ledger/change-event";
import type { Question } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import type { ProposalContent } from "@/lib/proposals/content";
import { groupBy } from "@/lib/solver/group-by";
import type { Entry, EntrySpeaker, Reading } from "../read/entry";
import { DEFAULT_MINUTES } from "../read/read-entry";
import { speakerKey } from "./keys";
import { type MatchedQuestion, matchQuestions } from "./match-questions";

const LONGEST_FORMAT = 24 * 60;

/** Ids by name: the event's own, and new ones that are not stored yet. */
class Names {
  readonly added: { id: string; name: string; position: number }[] = [];
  private readonly ids: Map<string, string>;
  readonly byId: Map<string | null, string>;

  constructor(known: readonly { id: string; name: string }[]) {
    this.ids = new Map(known.map(({ id, name }) => [name, id]));
    this.byId = new Map(known.map(({ id, name }) => [id, name]));
  }

  idOf(name: string): string | null {
    if (name && !this.ids.has(name)) {
      const id = crypto.randomUUID();
      this.added.push({ id, name, position: this.ids.size });
      this.ids.set(name, id);
      this.byId.set(id, name);
    }
    return this.ids.get(name) ?? null;
  }
}

/** Turns the names in a file into the ids of an event's tracks, formats and speakers. */
export class Catalogue {
  private constructor(
    private readonly tracks: Names,
    private readonly formats: Names,
    private readonly speakers: Names,
    private readonly formatMinutes: Map<string, number>,
    private readonly questions: MatchedQuestion[],
  ) {}

  /** With no event, everything is new. */
  static async open(eventId: string | undefined, { entries, archive }: Reading): Promise<Catalogue> {
    const where = { eventId: eventId ?? "" };
    const tracks = new Names(await db().track.findMany({ where }));
    const storedFormats = await db().format.findMany({ where });
    const formats = new Names(storedFormats);
    const speakers = await db().speaker.findMany({ where, select: { id: true, importKey: true } });
    for (const name of archive?.tracks ?? []) tracks.idOf(name);
    for (const { name } of archive?.formats ?? []) formats.idOf(name);
    const typical = [...groupBy(entries, ({ format }) => [format])].map(([name, alike]) => ({
      name,
      minutes: commonestLength(alike),
    }));
    const minutes = new Map(
      [...typical, ...(archive?.formats ?? []), ...storedFormats].map((format) => [format.name, format.minutes]),
    );
    return new Catalogue(
      tracks,
      formats,
      new Names(speakers.map(({ id, importKey }) => ({ id, name: importKey ?? id }))),
      minutes,
      await matchQuestions(where.eventId, archive?.questions ?? []),
    );
  }

  contentOf({ title, abstract, notes, language, track, format, speakers, archived }: Entry): ProposalContent {
    return {
      ...{ title, abstract, notes, language },
      trackId: this.tracks.idOf(track),
      formatId: this.formats.idOf(format),
      speakers: speakers.map((speaker) => this.bylineOf(speaker)),
      answers: archived?.answers.map(({ question, speaker, value }) => {
        const { id, audience } = this.questions[question]!.row;
        return { questionId: id, speakerId: speaker && this.speakerId(speaker), value, public: audience === "public" };
      }),
    };
  }

  nameOf(choiceId: string | null): string {
    return this.tracks.byId.get(choiceId) ?? this.formats.byId.get(choiceId) ?? "";
  }

  speakerId(key: string): string {
    return this.speakers.idOf(key) ?? "";
  }

  /** Null where the format's own length will do. */
  minutesOf({ minutes, format, archived }: Entry): number | null {
    return !archived && format && minutes === this.formatMinutes.get(format) ? null : minutes;
  }

  /** The tracks, formats and questions that the event does not have yet. */
  get newChoices(): string[] {
    return [...this.tracks.added, ...this.formats.added, ...this.newQuestions].map(({ id }) => id);
  }

  async storeChoices({ tx, event }: Change): Promise<void> {
    await tx.track.createMany({ data: this.tracks.added.map((track) => ({ ...track, eventId: event.id })) });
    await tx.question.createMany({ data: this.newQuestions });
    await tx.format.createMany({
      data: this.formats.added.map((format) => ({
        ...format,
        eventId: event.id,
        minutes: this.formatMinutes.get(format.name) ?? DEFAULT_MINUTES,
      })),
    });
  }

  private get newQuestions(): Question[] {
    return this.questions.filter(({ isNew }) => isNew).map(({ row }) => row);
  }

  private bylineOf(speaker: EntrySpeaker): ProposalContent["speakers"][number] {
    const importKey = speakerKey(speaker);
    return {
      id: this.speakerId(importKey),
      name: speaker.name,
      biography: speaker.biography,
      email: speaker.email,
      importKey,
    };
  }
}

function commonestLength(entries: Entry[]): number {
  const byLength = groupBy(entries, ({ minutes }) => (minutes && minutes <= LONGEST_FORMAT ? [minutes] : []));
  return [...byLength].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? DEFAULT_MINUTES;
}
