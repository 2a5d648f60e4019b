"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";

/** On a phone the links are a row that scrolls, and the current one may be beyond its edge. */
function bringIntoRow(link: HTMLElement | null): void {
  const row = link?.closest("nav");
  if (link && row) row.scrollLeft = link.offsetLeft - (row.clientWidth - link.offsetWidth) / 2;
}

export function NavLink({ href, exact, children }: { href: string; exact?: boolean; children: ReactNode }): ReactNode {
  const path = usePathname();
  const current = path === href || (!exact && path.startsWith(`${href}/`));
  return (
    <Link
      ref={current ? bringIntoRow : undefined}
      href={href}
      aria-current={current ? "page" : undefined}
      className="block rounded-md px-3 py-2 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent"
    >
      {children}
    </Link>
  );
}
