import { db } from "@/lib/platform/runtime";
import { bylinesOf } from "@/lib/proposals/content";
import type { Submission } from "../load/talks";

export interface Audit {
  /** Each of these is a broken promise. */
  faults: Record<string, number>;
  outcomes: Record<string, number>;
}

const withoutSpace = (text: string): string => text.replaceAll(/\s/g, "");

function tally(names: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

/** Compares what was acknowledged with what is stored and what the mail server got. Speakers' names tell them apart. */
export async function audit(acknowledged: Submission[], mailed: string[]): Promise<Audit> {
  const revisions = await db().revision.findMany({ include: { cards: true, job: true } });
  const copies = acknowledged.map(({ name }) => revisions.filter((revision) => bylinesOf(revision)[0]?.name === name));
  const receipts = tally(mailed);
  const differs = ({ abstract }: Submission, index: number): boolean =>
    copies[index]!.some((copy) => withoutSpace(copy.abstract) !== withoutSpace(abstract));
  return {
    faults: {
      lost: copies.filter(({ length }) => length === 0).length,
      doubled: copies.filter(({ length }) => length > 1).length,
      altered: acknowledged.filter(differs).length,
      "with two cards": revisions.filter(({ cards }) => cards.length > 1).length,
      "with neither card nor reason": revisions.filter(({ cards, job, held }) => !cards[0] && !job?.reason && !held)
        .length,
      "without a mailed receipt": acknowledged.filter(({ email }) => !receipts[email]).length,
    },
    outcomes: {
      ...tally(
        revisions.map(({ cards: [card], held }) =>
          card ? `cards by ${card.writer}` : held ? "held" : "with a reason",
        ),
      ),
      "receipts mailed twice": mailed.length - Object.keys(receipts).length,
    },
  };
}
