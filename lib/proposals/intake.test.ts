import { expect, test } from "vitest";
import { speakerScope } from "@/lib/auth/speaker-scope";
import { db } from "@/lib/platform/runtime";
import { withdrawOrDecline } from "@/lib/speakers/acceptance";
import { countQueries, withFreshDatabase } from "@/lib/testing/database";
import { anEvent, aUser, HELD_TALK, ledgerOf, runJobs, submit, TALK } from "@/lib/testing/factories";
import { claimProposal, disownProposal } from "./claim";
import { decide } from "./decide";
import { editOwnProposal } from "./edit-proposal";
import { listProposals, proposalFilterSchema } from "./list-proposals";
import { reissueLink } from "./private-links";
import { readOwnProposal, readProposal } from "./read-proposal";
import { settleRevision } from "./settle-conflict";

withFreshDatabase();

const KEY = crypto.randomUUID();
const asSpeaker = ({ event }, access, user = null) => speakerScope(event.slug, access, user);
const reasons = async (scope) => (await ledgerOf(scope, "intake")).map(({ facts }) => facts.reason);

test("ten racing retries make one proposal, one receipt and one link", async () => {
  const scope = await anEvent();
  const results = await Promise.all(Array.from({ length: 10 }, () => submit(scope, {}, KEY)));
  expect(new Set(results.map(({ token }) => token)).size).toBe(1);
  expect([await db().proposal.count(), await db().revision.count(), await db().mail.count()]).toEqual([1, 1, 1]);
  expect(await reasons(scope)).toEqual(Array(9).fill("retry_dropped"));
});

test("one key with two texts keeps both and raises the flag until a person settles it", async () => {
  const scope = await anEvent();
  const { id, token } = await submit(scope, {}, KEY);
  expect(await submit(scope, { title: "Other" }, KEY)).toMatchObject({ id, outcome: "conflict" });
  await runJobs();
  const flagged = await readProposal(scope, id);
  expect(flagged).toMatchObject({
    conflicts: 1,
    current: { title: TALK.title },
    waiting: [{ title: "Other" }],
    card: { concerns: [{ kind: "conflict" }] },
  });
  await settleRevision(await asSpeaker(scope, token), { revisionId: flagged.waiting[0].id, choice: "update" });
  expect(await readProposal(scope, id)).toMatchObject({ conflicts: 0, current: { title: "Other" }, waiting: [] });
});

test("two edits from one base are both kept, and a repeated edit is dropped", async () => {
  const scope = await anEvent();
  const { token, revisionId } = await submit(scope);
  const speaker = await asSpeaker(scope, token);
  const outcomes = [];
  for (const title of ["One", "One", "Two", "Two"])
    outcomes.push(await editOwnProposal(speaker, revisionId, { ...TALK, title }));
  expect(outcomes).toEqual(["saved", "unchanged", "conflict", "unchanged"]);
  expect(await readOwnProposal(speaker)).toMatchObject({ current: { title: "One" }, conflicts: [{ title: "Two" }] });
});

test.each([
  ["title", { title: "x".repeat(301) }],
  ["abstract", { abstract: "x".repeat(20_001) }],
  ["abstract", { abstract: "a\0b" }],
  ["trackId", { trackId: "another event's" }],
  ["speakers.0.email", { speakers: [{ name: "Ada", email: "ada@example.org\nBcc: x@example.org" }] }],
])("a fault in %s is refused by name, and nothing is stored", async (field, talk) => {
  await expect(submit(await anEvent(), talk)).rejects.toMatchObject({ fields: { [field]: expect.any(String) } });
  expect(await db().revision.count()).toBe(0);
});

test("a speaker learns nothing of a decision that is not announced, and no decision undoes a withdrawal", async () => {
  const scope = await anEvent();
  const { id, token } = await submit(scope);
  const speaker = await asSpeaker(scope, token);
  const before = await readOwnProposal(speaker);
  await decide(scope, [id], "rejected");
  expect(await readOwnProposal(speaker)).toEqual(before);
  await withdrawOrDecline(speaker);
  expect(await decide(scope, [id], "accepted")).toBe(0);
});

test("a private link is stored hashed, opens one event's proposal, and is not revived by a retry", async () => {
  const scope = await anEvent();
  const { id, token } = await submit(scope, {}, KEY);
  expect(
    JSON.stringify([await db().privateLink.findMany(), await db().mail.findMany(), await db().proposal.findMany()]),
  ).not.toMatch(new RegExp(`${token}|${KEY}`));
  expect(await asSpeaker(await anEvent(), token)).toBeNull();
  const newToken = (await reissueLink(scope, id)).split("/").at(-1);
  expect(await asSpeaker(scope, (await submit(scope, {}, KEY)).token)).toBeNull();
  expect(await asSpeaker(scope, newToken)).toMatchObject({ proposalId: id });
});

test("an address grants nothing until its owner claims the proposal, and its owner can disown it", async () => {
  const scope = await anEvent();
  const [mine, forged] = [await submit(scope), await submit(scope)];
  const owner = await aUser({ email: "ada@example.org" });
  await expect(claimProposal(await aUser(), mine.id)).rejects.toMatchObject({ kind: "missing" });
  expect(await asSpeaker(scope, mine.id, owner)).toBeNull();
  await claimProposal(owner, mine.id);
  await disownProposal(owner, forged.id);
  expect(await asSpeaker(scope, mine.id, owner)).toMatchObject({ proposalId: mine.id });
  expect([await asSpeaker(scope, mine.token), await asSpeaker(scope, forged.token)]).toEqual([null, null]);
  expect(await readProposal(scope, forged.id)).toMatchObject({
    state: "withdrawn",
    current: { speakers: [{ email: null }] },
  });
});

test("the list filters and searches within its event, with as many queries for three rows as for one", async () => {
  const scope = await anEvent();
  const list = (filter) => listProposals(scope, proposalFilterSchema.parse(filter));
  const numbers = async (filter) => (await list(filter)).rows.map(({ number }) => number);
  await submit(await anEvent(), { title: "Überwachung" });
  await submit(scope, { title: "Überwachung heute" });
  const queriesForOne = await countQueries(() => list({}));
  await submit(scope, HELD_TALK);
  await submit(scope, { title: "100% uptime", speakers: [{ name: "Zoë Park", email: "zoe@example.org" }] });
  expect(await countQueries(() => list({}))).toBe(queriesForOne);
  expect(await numbers({ q: "HEUTE uberwachung" })).toEqual([1]);
  expect(await numbers({ q: "zoe" })).toEqual([3]);
  expect(await numbers({ q: "%" })).toEqual([3]);
  expect(await numbers({ q: "_" })).toEqual([]);
  expect(await numbers({ attention: "held" })).toEqual([2]);
  expect(await numbers({ sort: "nonsense", page: "99" })).toEqual([3, 2, 1]);
});
