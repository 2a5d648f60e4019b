import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { operatorScope } from "@/lib/auth/scope";
import { verifyLedger } from "@/lib/ledger/verify-ledger";
import { db, runtime } from "@/lib/platform/runtime";
import { rankingOf } from "@/lib/reviews/ranking";
import { withFreshDatabase } from "@/lib/testing/database";
import { published, submit } from "@/lib/testing/factories";
import { restore } from "./restore";

withFreshDatabase();

const HEAD = "bc5ca606d761abd81b7aa14e79ac5fa7719b7bfed6753eea0ceb91af000c0cc7";

// A fixture is never made again. If this fails, the change needs a migration.
test("a database of version 0.1.0 opens whole", async () => {
  const file = path.join(runtime().settings.dataFolder, "0.1.0.db");
  writeFileSync(file, gunzipSync(readFileSync("prisma/fixtures/0.1.0.db.gz")));
  await restore(file);

  const scope = await operatorScope("demo");
  expect(await verifyLedger(scope, [HEAD])).toMatchObject({ fault: null, headsFound: [HEAD] });
  const { sessions, slots } = await published(scope);
  expect([sessions.filter(({ card }) => card).length, slots.length, await db().proposal.count()]).toEqual([7, 6, 10]);
  expect(sessions.at(-1)).toMatchObject({
    title: "Restoring on a Friday",
    speakers: [{ name: "Ada Quill" }],
    answers: [{ value: "A laptop" }],
  });
  expect([...(await rankingOf(scope)).values()]).toMatchObject([{ reviews: 1 }]);

  await db().event.updateMany({ data: { deadline: new Date("2999-01-01") } });
  expect(await submit(scope)).toMatchObject({ number: 11 });
});
