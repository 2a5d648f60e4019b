import type { ReactNode } from "react";

export function Disclosure({
  label,
  open,
  children,
}: {
  label: string;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={open}>
      <summary className="py-1 text-sm font-medium text-accent">{label}</summary>
      <div className="pt-3">{children}</div>
    </details>
  );
}
