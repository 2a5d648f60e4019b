import { z } from "zod";
import { requirePerson, type Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Prisma } from "@/lib/platform/database/types";
import { type Page, readPage } from "@/lib/platform/paging";
import { parseInput, requiredLine, storableText } from "@/lib/platform/parse-input";
import { db } from "@/lib/platform/runtime";
import { bylinesOf } from "@/lib/proposals/content";
import { findByCurrentRevision, proposalsOf } from "@/lib/proposals/find-proposal";
import { AUTHORS, authorsOf, copyColumns, maskWording, refreshCopies, sameWording, type Wording } from "./copies";
import { findNames, type Span } from "./names";
import { IN_ROUND } from "./projection";

const PAGE = 20;

export interface Redaction {
  proposalId: string;
  revisionId: string;
  number: number;
  speakers: string[];
  original: Wording;
  /** Where the original names an author. */
  names: Record<keyof Wording, Span[]>;
  /** What blind reviewers see, or will once it is cleared. */
  copy: Wording;
  withheld: boolean;
  redacted: boolean;
}

const WITH_SOURCE = {
  revision: { select: { title: true, abstract: true, speakers: true } },
  proposal: { select: { number: true, ...AUTHORS } },
} as const;

type CopyWithSource = Prisma.ReviewCopyGetPayload<{ include: typeof WITH_SOURCE }>;

function redactionOf({ proposal, revision, ...copy }: CopyWithSource): Redaction {
  const { proposalId, revisionId, withheld, redacted } = copy;
  const authors = authorsOf({ ...proposal, revision });
  return {
    ...{ proposalId, revisionId, withheld, redacted, number: proposal.number },
    speakers: bylinesOf(revision).map(({ name }) => name),
    original: { title: revision.title, abstract: revision.abstract },
    names: { title: findNames(revision.title, authors), abstract: findNames(revision.abstract, authors) },
    copy: { title: copy.title, abstract: copy.abstract },
  };
}

export async function listWithheld(scope: Scope, page: number): Promise<Page<Redaction>> {
  await refreshCopies(scope);
  const where = { ...IN_ROUND, withheld: true, AND: { proposal: proposalsOf(scope) } };
  const read = async (range: { skip: number; take: number }): Promise<Redaction[]> => {
    const orderBy = { proposal: { number: "asc" } } as const;
    return (await db().reviewCopy.findMany({ where, ...range, orderBy, include: WITH_SOURCE })).map(redactionOf);
  };
  return readPage(await db().reviewCopy.count({ where }), page, read, PAGE);
}

export async function readRedaction(scope: Scope, proposalId: string): Promise<Redaction | null> {
  await refreshCopies(scope);
  const where = { proposalId, proposal: proposalsOf(scope) };
  const copy = await db().reviewCopy.findFirst({ where, include: WITH_SOURCE });
  return copy && redactionOf(copy);
}

// Twice a proposal's limits, since a mask can be longer than the name.
const redactionSchema = z.object({
  revisionId: requiredLine(100),
  title: storableText(600),
  abstract: storableText(40_000),
});

/** Sets exactly what blind reviewers see of this revision. A field that is left empty stays empty. */
export async function saveRedaction(scope: Scope, input: unknown): Promise<void> {
  requirePerson(scope);
  const { revisionId, ...wording } = parseInput(redactionSchema, input);
  await refreshCopies(scope);
  await changeEvent(scope, async (change) => {
    const { id: proposalId, revision } = await findByCurrentRevision(change, revisionId);
    const { speakers } = await change.tx.proposal.findUniqueOrThrow({ where: { id: proposalId }, select: AUTHORS });
    const masked = maskWording(revision, authorsOf({ revision, speakers }));
    const redacted = !sameWording(wording, revision) && !sameWording(wording, masked);
    await change.tx.reviewCopy.update({
      where: { proposalId },
      data: { ...copyColumns(wording), withheld: false, redacted },
    });
    change.record({ kind: "redaction", proposalId, facts: { revisionId, redacted } });
  });
}

/**
 * Lets reviewers see these revisions with the names masked. One that an organizer has redacted before needs their
 * hand again, and is left. Returns how many it cleared.
 */
export async function clearMasked(scope: Scope, input: unknown): Promise<number> {
  requirePerson(scope);
  const revisionIds = parseInput(z.array(requiredLine(100)).min(1, "Tick at least one proposal.").max(500), input);
  return changeEvent(scope, async ({ tx, record }) => {
    const where = { revisionId: { in: revisionIds }, withheld: true, redacted: false, proposal: proposalsOf(scope) };
    const copies = await tx.reviewCopy.findMany({ where, select: { proposalId: true, revisionId: true } });
    await tx.reviewCopy.updateMany({ where, data: { withheld: false } });
    for (const { proposalId, revisionId } of copies)
      record({ kind: "redaction", proposalId, facts: { revisionId, redacted: false } });
    return copies.length;
  });
}
