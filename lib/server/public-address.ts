import { FILTER_NAMES } from "@/lib/agenda/filters";

/** An address whose answer is the same for everyone until the event's public version changes. */
export interface PublicAddress {
  slug: string;
  /** The path with only the parameters that its page reads, in a fixed order. */
  canonical: string;
  /** It holds text of the caller's choosing, so there is no end to how many there are. */
  variant: boolean;
  framed: boolean;
}

const AGENDA_PARAMETERS = ["day", ...FILTER_NAMES];

const ROUTES: [path: RegExp, parameters: readonly string[]][] = [
  [/^(agenda|embed)$/, AGENDA_PARAMETERS],
  [/^(changes|speakers|session\/\d+|speaker\/[\w-]+|schedule\.(xml|json|ics))$/, []],
  [/^favourites\.ics$/, ["sessions"]],
];

/** The app's own first segments are no event's slug, so the look-up of the event sorts them out. */
export function publicAddress(url: string): PublicAddress | null {
  const [, slug, path = "", query] = /^\/([\w-]+)\/([^?]+)(?:\?(.*))?$/.exec(url) ?? [];
  const parameters = ROUTES.find(([pattern]) => pattern.test(path))?.[1];
  if (!slug || !parameters) return null;
  const given = new URLSearchParams(query);
  const kept = new URLSearchParams();
  for (const name of parameters) {
    const value = given.get(name);
    if (value) kept.set(name, value);
  }
  return {
    slug,
    canonical: `/${slug}/${path}${kept.size > 0 ? `?${kept}` : ""}`,
    // A day that the agenda does not have is redirected, and only a 200 is kept.
    variant: [...kept.keys()].some((name) => name !== "day"),
    framed: path === "embed",
  };
}
