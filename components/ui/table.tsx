import type { ReactNode } from "react";

/** Scrolls sideways on a narrow screen. Give a column `max-sm:hidden` to drop it there instead. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div
      role="region"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto rounded-xl border border-line bg-surface"
    >
      <table className="data-table">{children}</table>
    </div>
  );
}
