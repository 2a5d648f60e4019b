import { startTransition, useEffect, useState } from "react";

const FIRST = 12;
const STEP = 60;
const PAUSE_MS = 30;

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
    const timer = setTimeout(() => startTransition(grow), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [state, total]);
  return state.limit;
}
