import { screenAnswers, type ScreenedAnswer } from "@/lib/call/store-answers";
import { screen } from "@/lib/gate/screen";
import { type Screening, type Signal, signalKey, standingSignals } from "@/lib/gate/screening";
import type { NewEntry } from "@/lib/ledger/entry";
import type { Prisma, RunContext } from "@/lib/platform/database/types";
import { invalidFields } from "@/lib/platform/parse-input";
import { foldForSearch, hashContent, type ProposalContent } from "./content";

declare const gated: unique symbol;

/** Content that has been through the input gate, ready to be stored. */
export interface PreparedRevision {
  readonly [gated]: true;
  id: string;
  content: ProposalContent;
  hash: string;
  screening: Screening;
  answers?: ScreenedAnswer[];
  runContext: RunContext;
}

/**
 * Runs the gate, and refuses form faults. Call it before the transaction. `typedBy` says who wrote the text, and so
 * the run context, whatever the gate says: a caller that does not say leaves it unasserted.
 */
export function prepareRevision(content: ProposalContent, typedBy?: "organizer" | "outsider"): PreparedRevision {
  const screening = screen(content);
  if (screening.verdict === "reject") throw invalidFields(screening.faults);
  const runContext: RunContext = typedBy === "organizer" ? "clean" : typedBy === "outsider" ? "tainted" : "unasserted";
  const answers = content.answers && screenAnswers(content.answers);
  const hash = hashContent(content);
  return { id: crypto.randomUUID(), content, hash, screening, answers, runContext } as PreparedRevision;
}

/** The columns that hold the gate's answer. Only an explicit pass is stored as one. */
export function verdictColumns(
  { verdict, signals }: Screening,
  cleared: readonly string[] = [],
): { verdict: "pass" | "hold"; signals: Pick<Signal, keyof Signal>[]; held: boolean } {
  if (verdict === "pass") return { verdict, signals: [], held: false };
  const found: Signal[] = signals.length > 0 ? signals : [{ kind: "not_checked", field: "abstract", start: 0, end: 0 }];
  return { verdict: "hold", signals: found, held: standingSignals(found, cleared).length > 0 };
}

export function revisionRow(
  eventId: string,
  proposalId: string,
  revision: PreparedRevision,
): Prisma.RevisionCreateManyInput {
  const { title, abstract, notes, language, trackId, formatId, speakers } = revision.content;
  return {
    ...{ id: revision.id, eventId, proposalId, hash: revision.hash, runContext: revision.runContext },
    ...{ title, abstract, notes, language, trackId, formatId },
    ...verdictColumns(revision.screening),
    cleared: [],
    speakers: speakers.map(({ id, name, biography }) => ({ id, name, biography })),
    ...searchColumns(revision.content),
  };
}

export function searchColumns({
  title,
  abstract,
  speakers,
}: Pick<ProposalContent, "title" | "abstract" | "speakers">): { searchText: string; searchName: string } {
  return {
    searchText: foldForSearch(`${title} ${abstract}`),
    searchName: foldForSearch(speakers.map(({ name }) => name).join(" ")),
  };
}

export function verdictEntry(proposalId: string, revisionId: string, { verdict, signals }: Screening): NewEntry {
  return { kind: "verdict", proposalId, facts: { revisionId, verdict, signals: signals.map(signalKey) } };
}
