import type { Event, Role } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";

declare const checked: unique symbol;

export interface User {
  id: string;
  name: string;
  email: string;
  isAdmin: boolean;
}

/** Proof that the caller holds a role in an event. Only lib/auth makes one, and every command asks for it. */
export interface Scope<R extends Role = "organizer"> {
  readonly [checked]: true;
  event: Event;
  role: R;
  /** For the ledger: `user:ID`, `token:ID` or `cli`. */
  actor: string;
  /** Null at the command line. */
  userId: string | null;
}

/** The user's scope in the first of `roles` that they hold, or null. The administrator organizes every event. */
export async function userScope<R extends Role>(
  user: User,
  slug: string,
  roles: readonly R[],
): Promise<Scope<R> | null> {
  const found = await db().event.findUnique({
    where: { slug },
    include: { memberships: { where: { userId: user.id } } },
  });
  if (!found) return null;
  const { memberships, ...event } = found;
  const held = memberships.map((membership) => membership.role).concat(user.isAdmin ? ["organizer"] : []);
  const role = roles.find((wanted) => held.includes(wanted));
  return role ? ({ event, role, actor: `user:${user.id}`, userId: user.id } as Scope<R>) : null;
}

function operatorScopeOf(event: Event): Scope {
  return { event, role: "organizer", actor: "cli", userId: null } as Scope;
}

/** For the command line, whose user can open the database anyway. */
export async function operatorScope(slug: string): Promise<Scope> {
  const event = await db().event.findUnique({ where: { slug } });
  if (!event) throw new Refusal("missing", `There is no event "${slug}".`);
  return operatorScopeOf(event);
}

export async function operatorScopes(slug?: string): Promise<Scope[]> {
  if (slug !== undefined) return [await operatorScope(slug)];
  return (await db().event.findMany({ orderBy: { slug: "asc" } })).map(operatorScopeOf);
}

/** Approving, and changing who or what has authority, is never open to a program. */
export function requirePerson({ actor }: Scope<Role>): void {
  if (actor !== "cli" && !actor.startsWith("user:")) {
    throw new Refusal("forbidden", "Only a signed-in person can do this, not an API token.");
  }
}
