import { startTransition, useEffect, useState } from "react";

const FIRST = 10;
const STEP = 60;
/** The first pause outlasts the gap between two keystrokes. */
const PAUSE_MS = { first: 350, later: 20 };

/**
 * How many entries to draw. The server's page has them all. After `choice` changes, a screenful is drawn at once and
 * the rest in small steps, so that a slow phone answers the next keystroke promptly.
 */
export function useGrowingLimit(choice: string, total: number): number {
  const [state, setState] = useState({ choice, limit: Infinity });
  if (state.choice !== choice) setState({ choice, limit: FIRST });
  useEffect(() => {
    if (state.limit >= total) return;
    const grow = (): void => setState((last) => (last === state ? { ...last, limit: last.limit + STEP } : last));
    const timer = setTimeout(() => startTransition(grow), state.limit === FIRST ? PAUSE_MS.first : PAUSE_MS.later);
    return () => clearTimeout(timer);
  }, [state, total]);
  return state.limit;
}
