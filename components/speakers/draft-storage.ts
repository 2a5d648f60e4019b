const PREFIX = "stagedoor.draft.";
const SENT = "stagedoor.sent";
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

interface Kept {
  at: number;
  key: string;
  fields: Record<string, string>;
}

/** Storage may be switched off or full. The form works without it. */
function tryStorage<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export function remember(name: string, draft: Omit<Kept, "at">): void {
  tryStorage(() => localStorage.setItem(PREFIX + name, JSON.stringify({ ...draft, at: Date.now() })));
}

export function recall(name: string): Kept | null {
  const kept = tryStorage((): Kept | null => JSON.parse(localStorage.getItem(PREFIX + name) ?? "null"));
  if (kept && Date.now() - kept.at < KEPT_MS) return kept;
  forget(name);
  return null;
}

export function forget(name: string): void {
  tryStorage(() => localStorage.removeItem(PREFIX + name));
}

/** The text stays until the receipt shows, in this tab. */
export function noteSent(name: string): void {
  tryStorage(() => sessionStorage.setItem(SENT, name));
}

export function forgetSent(): void {
  tryStorage(() => {
    forget(sessionStorage.getItem(SENT) ?? "");
    sessionStorage.removeItem(SENT);
  });
}

export function forgetAll(): void {
  tryStorage(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  });
}
