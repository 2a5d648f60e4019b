import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import type { Prisma, ProposalState } from "@/lib/platform/database/types";
import { pageSchema } from "@/lib/platform/paging";
import { db } from "@/lib/platform/runtime";
import { foldForSearch } from "@/lib/proposals/content";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { groupBy } from "@/lib/solver/group-by";

export type Reply = "confirmed" | "declined" | "awaited" | null;

export interface Talk {
  id: string;
  number: number;
  state: ProposalState;
  /** The speakers' reply to an announced acceptance. */
  reply: Reply;
  /** The speaker row that is on this talk, and whether its address is proved. */
  speakerId: string;
  verified: boolean;
  /** The person has more proposals than the cap, and this is one of the last or of the unverified. */
  overCap: boolean;
  correction: boolean;
  heldAnswer: boolean;
}

/** The speakers of an event who share an address, or one who has none. */
export interface Person {
  id: string;
  name: string;
  email: string | null;
  verified: boolean;
  /** Named as an author, and not presenting. */
  creditOnly: boolean;
  /** The verified first, so that what a stranger sent in their name never outranks their own. */
  talks: Talk[];
}

export const SPEAKER_VIEWS = {
  all: { label: "All", has: () => true },
  accepted: { label: "Accepted", has: ({ state }) => state === "accepted" },
  awaited: { label: "Not confirmed", has: ({ reply }) => reply === "awaited" },
  declined: { label: "Declined", has: ({ reply }) => reply === "declined" },
  attention: { label: "Needs a look", has: (talk) => talk.overCap || talk.correction || talk.heldAnswer },
} satisfies Record<string, { label: string; has(talk: Talk): boolean }>;

export type SpeakerView = keyof typeof SPEAKER_VIEWS;

export const speakerFilterSchema = z.object({
  view: z.enum(Object.keys(SPEAKER_VIEWS) as SpeakerView[]).catch("all"),
  q: z.string().max(200).catch(""),
  page: pageSchema,
});

const byName = new Intl.Collator("en");

/** Everyone on a proposal, or those of them who match `speaker`, by name. The number of queries is fixed. */
export async function listPeople(scope: Scope, speaker?: Prisma.SpeakerWhereInput): Promise<Person[]> {
  const { id: eventId, proposalCap } = scope.event;
  const where = { ...proposalsOf(scope), ...(speaker && { speakers: { some: { speaker } } }) };
  const speakers = await db().speaker.findMany({
    where: { ...speaker, eventId },
    select: { id: true, name: true, email: true, userId: true, creditOnly: true },
  });
  const links = await db().proposalSpeaker.findMany({ where: { speaker: { ...speaker, eventId } } });
  const proposals = await db().proposal.findMany({
    where,
    select: { id: true, number: true, state: true, announcedState: true, confirmedAt: true, declinedAt: true },
  });
  const idsOf = async (filter: Prisma.ProposalWhereInput): Promise<Set<string>> =>
    new Set(
      (await db().proposal.findMany({ where: { ...where, ...filter }, select: { id: true } })).map(({ id }) => id),
    );
  const corrections = await idsOf({ corrections: { some: {} } });
  const held = await idsOf({
    state: { not: "withdrawn" },
    revision: {
      answers: { some: { flagged: true, clearedAt: null, question: { audience: "public", retired: false } } },
    },
  });
  const proposalById = new Map(proposals.map((proposal) => [proposal.id, proposal]));
  const linksOf = groupBy(links, ({ speakerId }) => [speakerId]);

  const people = [...groupBy(speakers, ({ id, email }) => [email ?? id]).values()].map((rows): Person => {
    const talks = rows
      .flatMap(({ id: speakerId, userId }) =>
        (linksOf.get(speakerId) ?? []).flatMap(({ proposalId: id }): Talk[] => {
          const proposal = proposalById.get(id);
          if (!proposal) return [];
          const flags = { overCap: false, correction: corrections.has(id), heldAnswer: held.has(id) };
          const { number, state } = proposal;
          return [{ id, number, state, reply: replyOf(proposal), speakerId, verified: userId !== null, ...flags }];
        }),
      )
      .sort((a, b) => Number(b.verified) - Number(a.verified) || a.number - b.number);
    for (const talk of talks.filter(({ state }) => state !== "withdrawn").slice(proposalCap ?? Infinity))
      talk.overCap = true;
    const { id, name, email, creditOnly } = rows.find((row) => row.id === talks[0]?.speakerId) ?? rows[0]!;
    return { id, name, email, creditOnly, verified: rows.some(({ userId }) => userId), talks };
  });
  return people.sort((a, b) => byName.compare(a.name, b.name) || byName.compare(a.id, b.id));
}

function replyOf(proposal: {
  announcedState: ProposalState;
  confirmedAt: Date | null;
  declinedAt: Date | null;
}): Reply {
  if (proposal.declinedAt) return "declined";
  if (proposal.announcedState !== "accepted") return null;
  return proposal.confirmedAt ? "confirmed" : "awaited";
}

/** Named authors, and those who have left all their proposals, are under "All" alone, so that they can be erased. */
export function matching(people: Person[], { view, q = "" }: { view: SpeakerView; q?: string }): Person[] {
  const words = foldForSearch(q).split(" ").filter(Boolean);
  return people.filter(
    ({ name, email, creditOnly, talks }) =>
      (view === "all" || (!creditOnly && talks.some(SPEAKER_VIEWS[view].has))) &&
      words.every((word) => foldForSearch(`${name} ${email ?? ""}`).includes(word)),
  );
}

/** The people with these speaker rows, each with all their talks. */
export async function peopleWith(scope: Scope, speaker: Prisma.SpeakerWhereInput): Promise<Person[]> {
  const rows = await db().speaker.findMany({ where: { ...speaker, eventId: scope.event.id } });
  const addresses = rows.flatMap(({ email }) => email ?? []);
  return listPeople(scope, { OR: [{ id: { in: rows.map(({ id }) => id) } }, { email: { in: addresses } }] });
}

/** The numbers of the accepted talks that erasures have deleted, which leave no other sign. */
export async function erasedTalks(scope: Scope): Promise<number[]> {
  const entries = await db().ledgerEntry.findMany({
    where: { eventId: scope.event.id, kind: "erasure" },
    select: { facts: true },
    orderBy: { sequence: "asc" },
  });
  const deleted = entries.map(({ facts }) => facts as { state?: ProposalState; number: number });
  return deleted.filter(({ state }) => state === "accepted").map(({ number }) => number);
}
