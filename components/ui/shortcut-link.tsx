"use client";

import type { ReactNode } from "react";
import { Link } from "./link";
import { useShortcut } from "./use-shortcut";

export function ShortcutLink({
  href,
  shortcut,
  children,
}: {
  href: string;
  shortcut: string;
  children: ReactNode;
}): ReactNode {
  const ref = useShortcut<HTMLAnchorElement>(shortcut);
  return (
    <Link ref={ref} href={href} className="button" aria-keyshortcuts={shortcut}>
      {children}
      <kbd aria-hidden>{shortcut.toUpperCase()}</kbd>
    </Link>
  );
}
