import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Prisma } from "@/lib/platform/database/types";
import { parseInput } from "@/lib/platform/parse-input";
import { optionalFilter } from "@/lib/platform/query-text";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { groupBy } from "@/lib/solver/group-by";
import { type Addressee, ADDRESSED, readAddressees } from "./addressees";
import { addDrafts, type Draft, draftFor } from "./drafts";
import { type GroupName, GROUPS } from "./groups";
import { isAboutAProposal, wordingSchema } from "./wording";

const groupSchema = z.enum(Object.keys(GROUPS) as GroupName[], "Choose who gets it.");

export const audienceSchema = z.object({
  group: groupSchema.catch("accepted"),
  track: optionalFilter,
  format: optionalFilter,
  language: optionalFilter,
});

export type Audience = z.output<typeof audienceSchema>;

function proposalsIn(scope: Scope, { group, track, format, language }: Audience): Prisma.ProposalWhereInput {
  return {
    ...proposalsOf(scope),
    ...GROUPS[group].where,
    trackId: track,
    formatId: format,
    revision: language ? { language } : undefined,
  };
}

function byAddress(addressees: Addressee[]): Addressee[][] {
  return [...groupBy(addressees, ({ email }) => [email]).values()];
}

export interface Recipients {
  people: { email: string; numbers: number[] }[];
  /** Matching proposals that have no address. */
  unreachable: number;
}

export async function previewRecipients(scope: Scope, audience: Audience): Promise<Recipients> {
  const where = proposalsIn(scope, audience);
  const people = byAddress(await readAddressees(db(), where)).map((theirs) => ({
    email: theirs[0]!.email,
    numbers: theirs.map(({ number }) => number),
  }));
  return { people, unreachable: await db().proposal.count({ where: { ...where, NOT: ADDRESSED } }) };
}

/** Puts a mail in the outbox for each address, or for each of its proposals if the wording is about one. Returns how many. */
export async function composeMail(scope: Scope, audience: Audience, input: unknown): Promise<number> {
  const wording = parseInput(wordingSchema, input);
  return changeEvent(scope, async (change) => {
    const all = await readAddressees(change.tx, proposalsIn(scope, audience));
    if (all.length === 0) throw new Refusal("invalid", "Nobody with an address matches. Choose other recipients.");
    const addressees = isAboutAProposal(wording)
      ? all
      : byAddress(all).map((theirs) => theirs.find(({ typed }) => typed) ?? theirs[0]!);
    const purpose = { kind: "composed", assumes: GROUPS[audience.group].assumes, announces: false };
    const text = ({ recipient, subject, body }: Pick<Draft, "recipient" | "subject" | "body">): string =>
      `${recipient}\n${subject}\n${body}`;
    const drafts = new Map(
      addressees.map((to) => draftFor(change, to, wording, purpose)).map((draft) => [text(draft), draft]),
    );
    // Sending the form twice adds nothing.
    const waiting = await change.tx.mail.findMany({
      where: { eventId: change.event.id, state: "draft", kind: purpose.kind },
    });
    for (const mail of waiting) drafts.delete(text(mail));
    await addDrafts(change, [...drafts.values()]);
    return drafts.size;
  });
}
