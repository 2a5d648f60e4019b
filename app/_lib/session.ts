import { parseSetCookieHeader, toCookieOptions } from "better-auth/cookies";
import { cookies, headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { type Scope, type User, userScope } from "@/lib/auth/scope";
import { type CookieHeaders, userFromCookie } from "@/lib/auth/sign-in";
import { type SpeakerScope, speakerScope } from "@/lib/auth/speaker-scope";
import { findPublicEvent, type PublicEvent } from "@/lib/events/read-event";
import type { Role } from "@/lib/platform/database/types";
import { CLIENT_HEADER } from "@/lib/server/client-header";

// An action's arguments are whatever its caller sent, and Prisma would take an object for a filter.
function plain(value: unknown): string {
  return typeof value === "string" && /^[\w-]{1,100}$/.test(value) ? value : notFound();
}

export const currentUser = cache(async (): Promise<User | null> => userFromCookie((await cookies()).toString()));

export async function requireUser(): Promise<User> {
  return (await currentUser()) ?? redirect("/sign-in");
}

/** To someone without the role, the page does not exist. */
export async function requireRole<R extends Role>(slug: string, ...roles: R[]): Promise<Scope<R>> {
  return (await userScope(await requireUser(), plain(slug), roles)) ?? notFound();
}

export const requireOrganizer = cache((slug: string): Promise<Scope> => requireRole(slug, "organizer"));

export async function requireSpeaker(slug: string, access: string): Promise<SpeakerScope> {
  return (await speakerScope(plain(slug), plain(access), await currentUser())) ?? notFound();
}

export const requireEvent = cache(
  async (slug: string): Promise<PublicEvent> => (await findPublicEvent(plain(slug))) ?? notFound(),
);

export async function clientAddress(): Promise<string> {
  return (await headers()).get(CLIENT_HEADER) ?? "unknown";
}

export async function setCookies(from: CookieHeaders): Promise<void> {
  const jar = await cookies();
  for (const [name, cookie] of parseSetCookieHeader(from.get("set-cookie") ?? "")) {
    jar.set(name, cookie.value, toCookieOptions(cookie));
  }
}

export async function requireAdministrator(): Promise<User> {
  const user = await requireUser();
  return user.isAdmin ? user : notFound();
}
