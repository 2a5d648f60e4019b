import { type ReactNode, useEffect, useState } from "react";

const LINGER_MS = 120;

/** When `choice` changes, shows the new content at once and only hides the old: removing a long list can wait a moment. */
export function QuickSwap({ choice, children }: { choice: string; children: ReactNode }): ReactNode {
  const [kept, setKept] = useState({ choice, children });
  const lingering = kept.choice !== choice;
  if (!lingering && kept.children !== children) setKept({ choice, children });
  useEffect(() => {
    if (!lingering) return;
    const timer = setTimeout(() => setKept({ choice, children }), LINGER_MS);
    return () => clearTimeout(timer);
  }, [lingering, choice, children]);
  return [
    lingering && (
      <div key={kept.choice} hidden>
        {kept.children}
      </div>
    ),
    <div key={choice}>{children}</div>,
  ];
}
