import { z } from "zod";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Role } from "@/lib/platform/database/types";
import { randomToken, sha256 } from "@/lib/platform/hash";
import { parseInput, requiredLine } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { requirePerson, type Scope, userScope } from "./scope";

/** What a token may be allowed to do, and the roles that can hand it out. None of them approves or grants anything. */
export const ABILITIES = {
  read: { roles: ["organizer"], label: "Read proposals, cards, speakers and the schedule" },
  write: { roles: ["organizer"], label: "Add and change proposals and the working schedule" },
  screen: { roles: ["organizer", "tester"], label: "Try text against the gate and the agent" },
} as const satisfies Record<string, { roles: Role[]; label: string }>;

export type Ability = keyof typeof ABILITIES;
type RoleWith<A extends Ability> = (typeof ABILITIES)[A]["roles"][number];

const abilitiesSchema = z.array(z.enum(Object.keys(ABILITIES) as Ability[])).min(1, "Choose what the token may do.");

export interface TokenView {
  id: string;
  name: string;
  abilities: Ability[];
  createdAt: Date;
}

export function abilitiesOf(role: Role): Ability[] {
  return (Object.keys(ABILITIES) as Ability[]).filter((ability) =>
    ABILITIES[ability].roles.some((held) => held === role),
  );
}

/** Returns the token, which is shown once and stored hashed. */
export async function createToken(scope: Scope<Role>, input: unknown): Promise<string> {
  requirePerson(scope);
  const { name, abilities } = parseInput(z.object({ name: requiredLine(100), abilities: abilitiesSchema }), input);
  const { userId } = scope;
  if (!userId || !abilities.every((ability) => abilitiesOf(scope.role).includes(ability))) {
    throw new Refusal("forbidden", "A token cannot do more than your role can.");
  }
  const token = `sd_${randomToken()}`;
  await changeEvent(scope, async ({ tx, event, record }) => {
    const { id } = await tx.apiToken.create({
      data: { eventId: event.id, userId, name, abilities, tokenHash: sha256(token) },
    });
    record({ kind: "token_changed", facts: { tokenId: id, abilities } });
  });
  return token;
}

/** Organizers manage every token of the event, and others their own. */
function managedBy({ event, role, userId }: Scope<Role>): { eventId: string; revokedAt: null; userId?: string } {
  return { eventId: event.id, revokedAt: null, userId: role === "organizer" ? undefined : (userId ?? "") };
}

export async function listTokens(scope: Scope<Role>): Promise<TokenView[]> {
  const tokens = await db().apiToken.findMany({ where: managedBy(scope), orderBy: { createdAt: "desc" } });
  return tokens.map(({ id, name, abilities, createdAt }) => ({
    id,
    name,
    abilities: abilities as Ability[],
    createdAt,
  }));
}

export async function revokeToken(scope: Scope<Role>, tokenId: string): Promise<void> {
  requirePerson(scope);
  await changeEvent(scope, async ({ tx, now, record }) => {
    const { count } = await tx.apiToken.updateMany({
      where: { ...managedBy(scope), id: tokenId },
      data: { revokedAt: now },
    });
    if (count > 0) record({ kind: "token_changed", facts: { tokenId, revoked: true } });
  });
}

/** Null for a token that is unknown or revoked. Refuses one that lacks the ability, or whose maker has lost the role. */
export async function tokenScope<A extends Ability>(token: string, ability: A): Promise<Scope<RoleWith<A>> | null> {
  const found = await db().apiToken.findFirst({
    where: { tokenHash: sha256(token), revokedAt: null },
    include: { event: { select: { slug: true } } },
  });
  if (!found) return null;
  const maker = await db().user.findUnique({ where: { id: found.userId } });
  const allowed = maker && abilitiesSchema.safeParse(found.abilities).data?.includes(ability);
  const scope = allowed && (await userScope<RoleWith<A>>(maker, found.event.slug, ABILITIES[ability].roles));
  if (!scope) throw new Refusal("forbidden", `This token does not have the "${ability}" ability.`);
  return { ...scope, actor: `token:${found.id}` };
}
