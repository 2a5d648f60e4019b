// A second process that writes ledger entries: write-entries.ts EVENT_ID COUNT
import { changeEvent } from "@/lib/ledger/change-event";
import { openRuntime } from "../open-runtime";

const [id, count] = process.argv.slice(2);
const { db } = await openRuntime();
for (let n = 0; n < Number(count); n += 1) {
  await changeEvent({ event: { id }, actor: "system" }, async ({ record }) => record({ kind: "event_changed" }));
}
await db.$disconnect();
