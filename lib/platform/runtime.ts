import type { SemaphoreInterface } from "async-mutex";
import type { Database } from "./database/types";
import type { Settings } from "./settings";

export interface Runtime {
  db: Database;
  settings: Settings;
  /** Signs sessions and derives private links. Made at the first start and kept in the data folder. */
  secret: string;
  /** Where the installed code is, as opposed to the data. */
  packageRoot: string;
  /** Where this process's writers queue, by the lock that they need. */
  turns: Map<string, SemaphoreInterface>;
  /** Tells this process's worker, if it has one, that there is work. */
  wakeWorker(): void;
}

// The web app and the command are bundled apart, and meet here. It also keeps database drivers out of the web bundle.
const shared = globalThis as { stagedoor?: Runtime };

export function setRuntime(value: Runtime): void {
  shared.stagedoor = value;
}

export function runtime(): Runtime {
  if (!shared.stagedoor) throw new Error("The runtime is not open. Start the app with `stagedoor start`.");
  return shared.stagedoor;
}

export function db(): Database {
  return runtime().db;
}
