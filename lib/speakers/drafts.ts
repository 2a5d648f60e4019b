import { limitRate } from "@/lib/auth/rate-limit";
import type { User } from "@/lib/auth/scope";
import type { Prisma } from "@/lib/platform/database/types";
import { sha256 } from "@/lib/platform/hash";
import { emailSchema } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { DAY, fromNow } from "@/lib/platform/time";

export const DRAFT_DAYS = 90;
/** Above a form with every field at its limit. */
const DRAFT_CHARACTERS = 150_000;
// The form's key and a late link are secrets, and stay out.
const KEPT_FIELD = /^(title|abstract|notes|language|trackId|formatId|invite|(speakers|answers)\.[\w.-]{1,60})$/;

/** `browser` is a random value from a cookie, which lets a draft outlast a sign-in. */
export interface DraftOwner {
  user: User | null;
  browser: string | null;
}

export interface SavedDraft {
  fields: Record<string, string>;
  savedAt: Date;
}

export function draftsOf({ user, browser }: DraftOwner): Prisma.ProposalDraftWhereInput {
  const kept = { savedAt: { gt: fromNow(-DRAFT_DAYS * DAY) } };
  const owners = [...(user ? [{ userId: user.id }] : []), ...(browser ? [{ browserHash: sha256(browser) }] : [])];
  return { ...kept, OR: owners };
}

/** Keeps one draft for each owner and event. Nothing is required of it, and nobody else can read it. */
export async function saveDraft(
  eventId: string,
  owner: DraftOwner,
  form: Record<string, string>,
  client: string,
): Promise<void> {
  const fields = JSON.stringify(Object.fromEntries(Object.entries(form).filter(([name]) => KEPT_FIELD.test(name))));
  if (fields.length > DRAFT_CHARACTERS) throw new Refusal("invalid", "This is too long to save. Shorten it first.");
  await limitRate("draft", client);
  // An account's draft is not left to whoever uses the browser next.
  const belongsTo = owner.user ? { userId: owner.user.id } : { browserHash: owner.browser && sha256(owner.browser) };
  const email = emailSchema.safeParse(form["speakers.0.email"]).data;
  await db().$transaction(async (tx) => {
    await tx.proposalDraft.deleteMany({ where: { ...draftsOf(owner), eventId } });
    await tx.proposalDraft.createMany({ data: { ...belongsTo, eventId, email, fields, savedAt: new Date() } });
  });
}

export async function readDraft(eventId: string, owner: DraftOwner): Promise<SavedDraft | null> {
  const draft = await db().proposalDraft.findFirst({
    where: { ...draftsOf(owner), eventId },
    orderBy: { savedAt: "desc" },
  });
  return draft && { fields: JSON.parse(draft.fields), savedAt: draft.savedAt };
}

export async function listDrafts(
  owner: DraftOwner,
): Promise<(SavedDraft & { event: { slug: string; name: string } })[]> {
  const drafts = await db().proposalDraft.findMany({
    where: draftsOf(owner),
    select: { fields: true, savedAt: true, event: { select: { slug: true, name: true } } },
    orderBy: { savedAt: "desc" },
  });
  return drafts.map((draft) => ({ ...draft, fields: JSON.parse(draft.fields) }));
}

/** With no event, all the owner's drafts go. */
export async function discardDraft(eventId: string | undefined, owner: DraftOwner): Promise<void> {
  await db().proposalDraft.deleteMany({ where: { ...draftsOf(owner), eventId } });
}

export async function dropOldDrafts(): Promise<void> {
  await db().proposalDraft.deleteMany({ where: { savedAt: { lte: fromNow(-DRAFT_DAYS * DAY) } } });
}
