import type { Clock } from "@/lib/agenda/clock";

/** Where an agenda is shown: on the event's site, in a frame on another site, or to an organizer before a release. */
export type Place = "public" | "embed" | "preview";

/** What every entry of one page needs. It changes rarely, so that entries seldom render again. */
export interface Setting {
  slug: string;
  place: Place;
  clock: Clock;
}

export function agendaPath(slug: string, place: Place): string {
  return { public: `/${slug}/agenda`, embed: `/${slug}/embed`, preview: `/organize/${slug}/release/preview` }[place];
}

/** Plain links, not the router's: a whole stored page comes faster than a fragment that must be rendered. */
export function sessionLink(slug: string, place: Place, number: number | null): { href: string; target?: string } {
  if (place === "preview") return { href: `${agendaPath(slug, place)}/${number}` };
  return { href: `/${slug}/session/${number}`, target: place === "embed" ? "_blank" : undefined };
}
