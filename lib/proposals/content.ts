import { type Clearance, type ProposalText, type Signal, standingSignals } from "@/lib/gate/screening";
import type { Proposal, Revision } from "@/lib/platform/database/types";
import { hashValue } from "@/lib/platform/hash";

/** A speaker as one revision shows them. */
export type Byline = { id: string; name: string; biography: string };

export interface GivenAnswer {
  questionId: string;
  /** Set if the question is put to each speaker. */
  speakerId: string | null;
  value: string;
  public: boolean;
}

export interface ProposalContent {
  title: string;
  abstract: string;
  /** For the committee only: neither the model nor the public gets them. */
  notes: string;
  /** A language tag such as `en` or `pt-BR`, or empty if unknown. */
  language: string;
  trackId: string | null;
  formatId: string | null;
  /** An id that the event does not know yet makes a new speaker, with this address and import key. */
  speakers: (Byline & { email?: string | null; importKey?: string })[];
  /** Answers to the call's questions. Left out, a later revision keeps the earlier ones. */
  answers?: GivenAnswer[];
}

/** Equal for two submissions that say the same. */
export function hashContent({
  title,
  abstract,
  notes,
  language,
  trackId,
  formatId,
  speakers,
  answers = [],
}: ProposalContent): string {
  const people = speakers.map(({ name, biography, email }) => ({ name, biography, email: email ?? null }));
  // By the speaker's place, since a form that is sent again brings new ids.
  const said = answers
    .map(
      ({ questionId, speakerId, value }) =>
        `${questionId} ${speakers.findIndex(({ id }) => id === speakerId)} ${value}`,
    )
    .sort();
  return hashValue({ title, abstract, notes, language, trackId, formatId, people, ...(said.length > 0 && { said }) });
}

// Prisma passes these to LIKE unescaped, so both the text and the query get their full-width twins instead.
const LIKE_SIGNS: Record<string, string> = { "%": "％", _: "＿", "\\": "＼" };

export function foldForSearch(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[%_\\]/g, (sign) => LIKE_SIGNS[sign] ?? sign);
}

/** Only notes that began in the public form are the speakers' own. An import's or an organizer's may be about them. */
export function speakersSeeNotes({ origin }: Pick<Proposal, "origin">): boolean {
  return origin === "form";
}

export function bylinesOf(revision: Pick<Revision, "speakers">): Byline[] {
  return revision.speakers as Byline[];
}

export function textOf(revision: Pick<Revision, "title" | "abstract" | "speakers">): ProposalText {
  return { title: revision.title, abstract: revision.abstract, speakers: bylinesOf(revision) };
}

export function signalsOf(revision: Pick<Revision, "signals">): Signal[] {
  return revision.signals as unknown as Signal[];
}

export function clearanceOf(revision: Pick<Revision, "cleared" | "runAnyway">): Clearance {
  return { cleared: revision.cleared as string[], runAnyway: revision.runAnyway };
}

export function standingSignalsOf(revision: Pick<Revision, "signals" | "cleared">): Signal[] {
  return standingSignals(signalsOf(revision), revision.cleared as string[]);
}
