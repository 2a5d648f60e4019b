import { z } from "zod";
import { changeEvent } from "@/lib/ledger/change-event";
import { invitationMail } from "@/lib/mail/messages";
import { queueMail } from "@/lib/mail/queue-mail";
import type { Role } from "@/lib/platform/database/types";
import { emailSchema, parseInput } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { requirePerson, type Scope } from "./scope";

export const ROLES = ["organizer", "reviewer", "tester"] as const satisfies Role[];

const roleSchema = z.enum(ROLES, "Choose a role.");

export interface Member {
  userId: string;
  name: string;
  email: string;
  role: Role;
  hasSignedIn: boolean;
}

export async function listTeam(scope: Scope): Promise<Member[]> {
  const rows = await db().membership.findMany({
    where: { eventId: scope.event.id },
    include: { user: true },
    orderBy: [{ role: "asc" }, { user: { email: "asc" } }],
  });
  return rows.map(({ user, role }) => ({
    userId: user.id,
    name: user.name,
    email: user.email,
    role,
    hasSignedIn: user.emailVerified,
  }));
}

/** The role is of use only to whoever proves, by a mailed link, that the address is theirs. */
export async function addMember(scope: Scope, input: unknown): Promise<void> {
  requirePerson(scope);
  const { email, role } = parseInput(z.object({ email: emailSchema, role: roleSchema }), input);
  await changeEvent(scope, async ({ tx, event, record }) => {
    const user = await tx.user.upsert({
      where: { email },
      update: {},
      create: { id: crypto.randomUUID(), email, name: "" },
    });
    const membership = { eventId: event.id, userId: user.id, role };
    if (await tx.membership.count({ where: membership })) return;
    await tx.membership.create({ data: membership });
    await queueMail(tx, { ...invitationMail(event, role), recipient: email, eventId: event.id, cap: "organizer" });
    record({ kind: "team_changed", facts: { userId: user.id, role, added: true } });
  });
  runtime().wakeWorker();
}

export async function removeMember(scope: Scope, input: unknown): Promise<void> {
  requirePerson(scope);
  const { userId, role } = parseInput(z.object({ userId: z.string(), role: roleSchema }), input);
  if (userId === scope.userId && role === "organizer") {
    throw new Refusal("invalid", "You cannot remove yourself. Ask another organizer to do it.");
  }
  await changeEvent(scope, async ({ tx, event, record }) => {
    const { count } = await tx.membership.deleteMany({ where: { eventId: event.id, userId, role } });
    if (count > 0) record({ kind: "team_changed", facts: { userId, role, added: false } });
  });
}
