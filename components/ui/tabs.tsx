import type { ReactNode } from "react";
import { Link } from "./link";

export interface Tab {
  href: string;
  label: string;
  count?: number;
  current: boolean;
}

/** Tabs that are links, so that the choice is in the address. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className="flex gap-1 overflow-x-auto border-b border-line">
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          aria-current={tab.current ? "page" : undefined}
          className="border-b-2 border-transparent px-3 py-2.5 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          {tab.label}
          {tab.count !== undefined && <span className="ms-1.5 text-muted tabular-nums">{tab.count}</span>}
        </Link>
      ))}
    </nav>
  );
}
