import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Pages are rendered on request, so prefetching a list's fifty links would be fifty renders. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}

export type Query = Record<string, string | number | undefined>;

/** `path` with those of the parameters that have a value. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === "" ? [] : [[name, String(value)]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
