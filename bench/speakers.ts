// CPU time of the organizers' speaker list, the sheet and an erasure, in an event with 2,000 proposals.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { operatorScope } from "@/lib/auth/scope";
import { addQuestion } from "@/lib/call/questions";
import { createEvent } from "@/lib/events/save-event";
import { changeEvent } from "@/lib/ledger/change-event";
import { openRuntime } from "@/lib/platform/open-runtime";
import { PAGE_SIZE } from "@/lib/platform/paging";
import { readSettings } from "@/lib/platform/settings";
import { insertProposals } from "@/lib/proposals/insert-proposals";
import { prepareRevision } from "@/lib/proposals/prepare-revision";
import { erasePerson } from "@/lib/speakers/erasure/erase";
import { listPeople } from "@/lib/speakers/list-speakers";
import { withDetails } from "@/lib/speakers/speaker-details";
import { speakerSheet } from "@/lib/speakers/speaker-sheet";

const PROPOSALS = 2_000;
const RUNS = 9;

async function measure(name: string, work: (run: number) => Promise<unknown>): Promise<void> {
  const times = [];
  for (let run = 0; run < RUNS; run += 1) {
    const before = process.cpuUsage();
    await work(run);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  console.log(`${name}: ${times.sort((a, b) => a - b)[RUNS >> 1]!.toFixed(0)} ms`);
}

const folder = await mkdtemp(path.join(tmpdir(), "stagedoor-bench-"));
const { db } = await openRuntime(readSettings({ STAGEDOOR_DATA: folder }));
await createEvent("cli", { name: "Bench", timeZone: "UTC", startsOn: "2099-01-01", endsOn: "2099-01-02" });
const scope = await operatorScope("bench");
const question = await addQuestion(scope, { label: "Shirt", kind: "text", audience: "organizer", perSpeaker: true });
const ids = Array.from({ length: PROPOSALS }, () => crypto.randomUUID());
const proposals = ids.map((id, index) => {
  const talk = { title: `Talk ${index}`, abstract: "", notes: "", language: "en", trackId: null, formatId: null };
  const speakers = [{ id, name: `Speaker ${index}`, biography: "", email: `${index}@example.org` }];
  const answers = [{ questionId: question.id, speakerId: id, value: "M", public: false }];
  return { key: id, origin: "form" as const, revision: prepareRevision({ ...talk, speakers, answers }, "outsider") };
});
await changeEvent(scope, (change) => insertProposals(change, proposals));

await measure("A page of the list", async () => withDetails((await listPeople(scope)).slice(0, PAGE_SIZE)));
await measure("The sheet", () => speakerSheet(scope, { view: "all" }));
await measure("An erasure", (run) => erasePerson(scope, ids[run]!));
await db.$disconnect();
await rm(folder, { recursive: true });
