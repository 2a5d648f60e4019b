import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { type Page, readPage } from "@/lib/platform/paging";
import { optionalFilter } from "@/lib/platform/query-text";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { bylinesOf } from "@/lib/proposals/content";
import { proposalFilterSchema } from "@/lib/proposals/list-proposals";
import { rankingOf, type Scores } from "@/lib/reviews/ranking";
import { type Balance, readBalance } from "./balance";
import { otherAcceptedTalks } from "./repeat-speakers";
import { readStandings, type Standing } from "./standings";
import { findOffers, type Offer } from "./waitlist";

export const boardFilterSchema = proposalFilterSchema.pick({ state: true, track: true, page: true }).extend({
  format: optionalFilter,
  language: optionalFilter,
  only: z.enum(["unannounced", "repeat"]).optional().catch(undefined),
  /** Bounds on the corrected score. Either one leaves out talks whose score the caller cannot see. */
  from: z.preprocess((value) => value || undefined, z.coerce.number().optional()).catch(undefined),
  below: z.preprocess((value) => value || undefined, z.coerce.number().optional()).catch(undefined),
});

export type BoardFilter = z.output<typeof boardFilterSchema>;

export interface BoardRow extends Standing {
  title: string;
  speakers: string[];
  confirmed: boolean;
  declined: boolean;
  /** Null if it has no review, or is the caller's own. */
  scores: Scores | null;
  /** Numbers of its speakers' other accepted talks. */
  alsoAccepted: number[];
}

export interface Board extends Page<BoardRow> {
  balance: Balance;
  offers: Offer<BoardRow>[];
  unannounced: number;
}

async function survey(scope: Scope, filter: BoardFilter) {
  const standings = await readStandings(scope);
  const scores = await rankingOf(scope);
  const others = await otherAcceptedTalks(scope, standings);
  const ranks = new Map([...scores.keys()].map((id, rank) => [id, rank]));
  const ranked = standings.toSorted((a, b) => (ranks.get(a.id) ?? ranks.size) - (ranks.get(b.id) ?? ranks.size));
  const { state, track, format, language, only, from, below } = filter;
  const matches = ranked.filter((talk) => {
    // As shown, so that "from 3.5" takes in a talk that reads 3.50.
    const score = Number(scores.get(talk.id)?.corrected.toFixed(2));
    return (
      (state ? talk.state === state : talk.state !== "withdrawn") &&
      (!track || talk.trackId === track) &&
      (!format || talk.formatId === format) &&
      (!language || talk.language === language) &&
      (only !== "unannounced" || talk.state !== talk.announcedState) &&
      (only !== "repeat" || others.has(talk.id)) &&
      (from === undefined || score >= from) &&
      (below === undefined || score < below)
    );
  });
  return { ranked, matches, scores, others };
}

/** The decision page: the matching proposals, best first, with what the programme looks like so far. */
export async function readBoard(scope: Scope, filter: BoardFilter): Promise<Board> {
  const { ranked, matches, scores, others } = await survey(scope, filter);
  const offers = await findOffers(scope, ranked);
  const page = await readPage(matches.length, filter.page, async ({ skip, take }) => matches.slice(skip, skip + take));
  const shown = [...page.rows, ...offers.flatMap(({ declined, next }) => (next ? [declined, next] : [declined]))];
  const details = await db().proposal.findMany({
    where: { id: { in: shown.map(({ id }) => id) } },
    select: { id: true, confirmedAt: true, declinedAt: true, revision: { select: { title: true, speakers: true } } },
  });

  function rowOf(talk: Standing): BoardRow {
    const detail = details.find(({ id }) => id === talk.id);
    return {
      ...talk,
      title: detail?.revision.title ?? "",
      speakers: detail ? bylinesOf(detail.revision).map(({ name }) => name) : [],
      confirmed: Boolean(detail?.confirmedAt),
      declined: Boolean(detail?.declinedAt),
      scores: scores.get(talk.id) ?? null,
      alsoAccepted: others.get(talk.id) ?? [],
    };
  }

  return {
    ...page,
    rows: page.rows.map(rowOf),
    balance: await readBalance(scope, ranked),
    offers: offers.map(({ declined, next }) => ({ declined: rowOf(declined), next: next && rowOf(next) })),
    unannounced: ranked.filter(({ state, announcedState }) => state !== announcedState).length,
  };
}

/** For deciding on every match. Refuses if there are no longer as many as the organizer confirmed. */
export async function boardMatchIds(scope: Scope, filter: BoardFilter, confirmed: number): Promise<string[]> {
  const { matches } = await survey(scope, filter);
  if (matches.length !== confirmed) throw new Refusal("stale", "Other proposals match now. Reload and look again.");
  return matches.map(({ id }) => id);
}
