import fc from "fast-check";
import { expect, test } from "vitest";
import { db } from "@/lib/platform/runtime";
import { DAY } from "@/lib/platform/time";
import { requestRun } from "@/lib/proposals/clear-hold";
import { travel, withFreshDatabase } from "@/lib/testing/database";
import { anAcceptedTalk, anEvent, INJECTION, runJobs, submit, waiting } from "@/lib/testing/factories";
import { grantMandate, revokeMandate } from "./mandates";
import { classifiesByItself, isClassified, modelProposing, TALK } from "./testing/proposing";

withFreshDatabase();

const grant = (scope, terms = {}) => grantMandate(scope, { actions: ["classify"], perDay: 100, days: 30, ...terms });

test("authority is exactly what live mandates have left today, through any grants, uses, revocations and expiries", async () => {
  const step = fc.oneof(
    {
      weight: 2,
      arbitrary: fc.record({
        kind: fc.constant("grant"),
        perDay: fc.integer({ min: 1, max: 2 }),
        days: fc.integer({ min: 1, max: 2 }),
      }),
    },
    { weight: 4, arbitrary: fc.constant({ kind: "use" }) },
    { weight: 2, arbitrary: fc.record({ kind: fc.constant("revoke"), which: fc.nat() }) },
    { weight: 1, arbitrary: fc.constant({ kind: "nextDay" }) },
  );
  travel(DAY - (Date.now() % DAY) + 1);
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 14 }), async (steps) => {
    const scope = await anEvent();
    let live = [];
    for (const { kind, perDay, days, which } of steps) {
      travel(1);
      if (kind === "grant") live.push({ id: await grant(scope, { perDay, days }), perDay, left: perDay, days });
      if (kind === "revoke" && live.length > 0) await revokeMandate(scope, live.splice(which % live.length, 1)[0].id);
      if (kind === "nextDay") {
        travel(DAY);
        live = live
          .map((mandate) => ({ ...mandate, left: mandate.perDay, days: mandate.days - 1 }))
          .filter((mandate) => mandate.days > 0);
      }
      if (kind === "use") {
        const usable = live.toSorted((a, b) => a.days - b.days).find(({ left }) => left > 0);
        expect(await classifiesByItself(scope)).toBe(usable !== undefined);
        if (usable) usable.left -= 1;
      }
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 20 });
});

test("a mandate that cannot be read, or is another event's, gives no authority", async () => {
  const [scope, other] = [await anEvent(), await anEvent()];
  await grant(other);
  await db().mandate.update({ where: { id: await grant(scope) }, data: { actions: "classify" } });
  expect(await classifiesByItself(scope)).toBe(false);
  expect(await waiting(scope, "classify")).toMatchObject([{ waitReason: "No mandate covers it today." }]);
  expect(await classifiesByItself(other)).toBe(true);
});

test("no mandate covers publishing or mail, even one that says so", async () => {
  const scope = await anEvent();
  const actions = ["classify", "publish_card", "ask_speaker"];
  await expect(grant(scope, { actions })).rejects.toThrow("Only setting level and topics");
  await db().mandate.update({ where: { id: await grant(scope) }, data: { actions } });
  await anAcceptedTalk(scope, TALK, modelProposing(actions));
  expect(await db().card.count({ where: { approvedAt: { not: null } } })).toBe(0);
  expect(await db().mail.count({ where: { kind: "question" } })).toBe(0);
});

test("a listed value from text that the gate held waits, although a mandate covers it", async () => {
  const scope = await anEvent();
  await grant(scope);
  const { id, revisionId } = await submit(scope, { ...TALK, abstract: `${TALK.abstract} ${INJECTION}` });
  await requestRun(scope, revisionId, true);
  await runJobs(modelProposing(["classify"], { concerns: [{ kind: "addresses_reader", sentence: 4 }] }));
  expect(await isClassified(id)).toBe(false);
  expect(await waiting(scope, "classify")).toMatchObject([
    { waitReason: expect.stringContaining("did not pass"), bulk: false },
  ]);
});
