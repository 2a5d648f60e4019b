import { useSyncExternalStore } from "react";

const listeners = new Set<() => void>();
/** Stands in where the browser refuses storage, so that a choice lasts at least as long as the page. */
const unsaved = new Map<string, string>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  // Another tab may have changed it, or another page while this one waited in the history.
  addEventListener("storage", listener);
  addEventListener("pageshow", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
    removeEventListener("pageshow", listener);
  };
}

export function readStored(key: string): string {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function writeStored(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    unsaved.set(key, value);
  }
  for (const listener of listeners) listener();
}

/** A choice kept in this browser alone, which is why the agenda needs no cookie. Empty on the server. */
export function useStored(key: string): string {
  return useSyncExternalStore(
    subscribe,
    () => readStored(key),
    () => "",
  );
}
