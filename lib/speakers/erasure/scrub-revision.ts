import { queueJob } from "@/lib/cards/jobs";
import { type Field, signalKey } from "@/lib/gate/screening";
import type { Change } from "@/lib/ledger/change-event";
import type { Revision } from "@/lib/platform/database/types";
import { randomToken } from "@/lib/platform/hash";
import { bylinesOf, clearanceOf, signalsOf, standingSignalsOf } from "@/lib/proposals/content";
import { searchColumns } from "@/lib/proposals/prepare-revision";
import { type Mask, mentions } from "./mask";

/** Where a field is once some speakers are gone from the list, or null if it was theirs. */
export type FieldMove = (field: Field) => Field | null;

function fieldMove(keptPlaces: number[]): FieldMove {
  return (field) => {
    const [group, place, part] = field.split(".");
    if (group !== "speakers") return field;
    const now = keptPlaces.indexOf(Number(place));
    return now < 0 ? null : (`speakers.${now}.${part}` as Field);
  };
}

/** Takes the erased speakers out of a revision that others share, and blacks out their names in what stays. */
export async function scrubRevision(
  change: Change,
  revision: Revision,
  erased: ReadonlySet<string>,
  mask: Mask,
): Promise<FieldMove> {
  const { tx } = change;
  const revisionId = revision.id;
  const bylines = bylinesOf(revision);
  const kept = bylines.filter(({ id }) => !erased.has(id));
  const move = fieldMove(kept.map((byline) => bylines.indexOf(byline)));
  const { cleared } = clearanceOf(revision);
  const signals = signalsOf(revision).flatMap((signal) => {
    const field = move(signal.field);
    return field ? [{ signal: { ...signal, field }, harmless: cleared.includes(signalKey(signal)) }] : [];
  });
  const screening = {
    signals: signals.map(({ signal }) => signal),
    cleared: signals.filter(({ harmless }) => harmless).map(({ signal }) => signalKey(signal)),
  };
  const text = {
    title: mask(revision.title),
    abstract: mask(revision.abstract),
    speakers: kept.map((byline) => ({ ...byline, biography: mask(byline.biography) })),
  };
  const held = standingSignalsOf(screening).length > 0;
  await tx.revision.update({
    where: { id: revisionId },
    data: {
      ...{ ...text, ...searchColumns(text), notes: mask(revision.notes), ...screening, held },
      verdict: signals.length > 0 ? "hold" : "pass",
      // The old hash could confirm a guess at the name, and the new one tells a running job that its text is gone.
      hash: `erased:${randomToken()}`,
    },
  });
  for (const { id, value } of await tx.answer.findMany({ where: { revisionId } }))
    if (mentions(mask, value)) await tx.answer.update({ where: { id }, data: { value: mask(value) } });

  // A card may have reworded the name, so all go if their source had it. Their approvals go with them.
  const cards = await tx.card.findMany({ where: { revisionId }, include: { approvals: true } });
  const wording = cards.map(({ draft, approved, approvals }) => [draft, approved, approvals.map((it) => it.payload)]);
  const dropCards = mentions(mask, [revision.title, revision.abstract, wording]);
  if (dropCards) await tx.card.deleteMany({ where: { revisionId } });
  const running = await tx.job.count({ where: { revisionId, dueAt: { not: null } } });
  if (running > 0 || dropCards || (revision.held && !held)) await queueJob(change, revisionId);
  return move;
}
