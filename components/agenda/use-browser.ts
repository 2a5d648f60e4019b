// What only the visitor's browser knows. A stored page cannot, so each starts from a value that suits everyone.
import { useEffect, useState, useSyncExternalStore } from "react";
import { flushSync } from "react-dom";
import { MINUTE } from "@/lib/solver/spans";

const WIDE = "screen and (min-width: 48rem)";

function onTick(listener: () => void): () => void {
  const timer = setInterval(listener, MINUTE / 6);
  document.addEventListener("visibilitychange", listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", listener);
  };
}

/** The current minute, and 0 until the page's script has taken over. */
export function useNow(): number {
  return useSyncExternalStore(
    onTick,
    () => Math.floor(Date.now() / MINUTE) * MINUTE,
    () => 0,
  );
}

function onResize(listener: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener("change", listener);
  return () => query.removeEventListener("change", listener);
}

export function useWideScreen(): boolean {
  return useSyncExternalStore(
    onResize,
    () => matchMedia(WIDE).matches,
    () => false,
  );
}

export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    // The browser takes its copy of the page as soon as the listener returns.
    addEventListener("beforeprint", () => flushSync(() => setPrinting(true)), listening);
    addEventListener("afterprint", () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  return printing;
}

let ownZone: string | undefined;

export function useOwnZone(fallback: string): string {
  return useSyncExternalStore(
    () => () => {},
    () => (ownZone ??= new Intl.DateTimeFormat().resolvedOptions().timeZone ?? fallback),
    () => fallback,
  );
}
