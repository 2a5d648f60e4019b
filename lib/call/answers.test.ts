import { expect, test } from "vitest";
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { editProposal } from "@/lib/proposals/edit-proposal";
import { readProposal } from "@/lib/proposals/read-proposal";
import { aQuestion, edit, send } from "@/lib/speakers/testing/speakers";
import { countQueries, withFreshDatabase } from "@/lib/testing/database";
import { anEvent, INJECTION, published, release, runJobs, TALK } from "@/lib/testing/factories";
import { answersFor } from "./answers-for";
import { clearAnswer } from "./clear-answer";
import { moveQuestion, removeQuestion, updateQuestion } from "./questions";
import { screenAnswers } from "./store-answers";

withFreshDatabase();

async function publicAnswers(id) {
  const programme = await published(await db().proposal.findUniqueOrThrow({ where: { id }, select: { event: true } }));
  return programme.sessions.find((session) => session.id === id)?.answers ?? [];
}

async function values(id, audience) {
  const answers = audience === "public" ? await publicAnswers(id) : (await answersFor([id], audience)).get(id);
  return answers.map(({ value }) => value);
}

async function releasedWith(scope, fields) {
  const talk = await send(scope, fields);
  await decide(scope, [talk.id], "accepted");
  await release(scope);
  return talk;
}

test.each([
  [{ kind: "text" }, " 日本語\nנושא ", ["x".repeat(2_001), "a\0b", 7]],
  [{ kind: "choice", options: "S\nM" }, "M", ["XL", "m"]],
  [{ kind: "yes_no" }, "No", ["maybe"]],
  [{ kind: "number" }, "-2.5", ["1e999", "ten", "0x10"]],
  [{ kind: "link" }, "https://example.org/a?b=c", ["javascript:alert(1)", "example.org", "https://a b"]],
])("a required %o takes a fitting answer and refuses others by field", async (kind, good, bad) => {
  const scope = await anEvent();
  const { field } = await aQuestion(scope, { ...kind, required: "on" });
  for (const value of [undefined, " ", ...bad])
    await expect(send(scope, { [field]: value })).rejects.toMatchObject({ fields: { [field]: expect.any(String) } });
  expect(await db().proposal.count()).toBe(0);
  expect(await values((await send(scope, { [field]: good })).id, "organizer")).toEqual([good.trim()]);
});

test("each audience reads its own answers in the form's order, and a retired question is for organizers alone", async () => {
  const scope = await anEvent();
  const questions = [];
  for (const audience of ["public", "reviewer", "organizer"]) questions.push(await aQuestion(scope, { audience }));
  const { id } = await releasedWith(scope, Object.fromEntries(questions.map((it) => [it.field, it.audience])));
  await moveQuestion(scope, questions[2].id, -1);
  const read = async () => [await values(id, "public"), await values(id, "reviewer"), await values(id, "organizer")];
  expect(await read()).toEqual([["public"], ["public", "reviewer"], ["public", "organizer", "reviewer"]]);

  await updateQuestion(scope, questions[0].id, { ...questions[0], retired: true });
  await removeQuestion(scope, questions[2].id);
  expect(await read()).toEqual([[], ["reviewer"], ["public", "reviewer"]]);
});

test("a question's readers can be narrowed but not widened, and only in its own event", async () => {
  const scope = await anEvent();
  const question = await aQuestion(scope, { audience: "reviewer" });
  const change = (by, audience) => updateQuestion(by, question.id, { ...question, audience });
  await expect(change(scope, "public")).rejects.toMatchObject({ fields: { audience: expect.any(String) } });
  await expect(change(await anEvent(), "organizer")).rejects.toMatchObject({ kind: "missing" });
  await change(scope, "organizer");
  await expect(change(scope, "reviewer")).rejects.toMatchObject({ kind: "invalid" });
});

test("the public gets an answer only as released, and not once the talk is taken down", async () => {
  const scope = await anEvent();
  const { field } = await aQuestion(scope, { audience: "public" });
  const { id, speaker } = await releasedWith(scope, { [field]: "first" });
  expect(await values((await send(scope, { [field]: "undecided" })).id, "public")).toEqual([]);
  expect(await edit(speaker, { [field]: "second" })).toBe("saved");
  expect(await values(id, "public")).toEqual(["first"]);
  await release(scope);
  expect(await values(id, "public")).toEqual(["second"]);
  await db().proposal.update({ where: { id }, data: { takenDown: true } });
  await db().event.updateMany({ data: { publicVersion: { increment: 1 } } });
  expect(await values(id, "public")).toEqual([]);
});

test("a public answer that the gate holds stays out until it is cleared and then released", async () => {
  const scope = await anEvent();
  const [first, second] = [
    await aQuestion(scope, { audience: "public" }),
    await aQuestion(scope, { audience: "public" }),
  ];
  const { id } = await releasedWith(scope, { [first.field]: "Bring a laptop", [second.field]: INJECTION });
  const held = (await answersFor([id], "organizer")).get(id).filter((answer) => answer.held);
  expect(held.map(({ value }) => value)).toEqual([INJECTION]);
  await expect(clearAnswer(await anEvent(), held[0].id)).rejects.toMatchObject({ kind: "stale" });
  await clearAnswer(scope, held[0].id);
  expect(await values(id, "public")).toEqual(["Bring a laptop"]);
  await release(scope);
  expect(await values(id, "public")).toEqual(["Bring a laptop", INJECTION]);
});

test("a gate that could not finish holds every public answer", () => {
  const unchecked = () => ({
    verdict: "hold",
    signals: [{ kind: "not_checked", field: "abstract", start: 0, end: 0 }],
  });
  const answers = [true, false, true].map((open) => ({ questionId: "q", speakerId: null, value: "Hi", public: open }));
  expect(screenAnswers(answers, unchecked).map(({ flagged }) => flagged)).toEqual([true, false, true]);
});

test("the model gets no answer and no biography", async () => {
  const scope = await anEvent();
  const { field } = await aQuestion(scope, { audience: "public" });
  await send(scope, { [field]: "Zanzibar" });
  const requests = [];
  await runJobs({
    name: "spy",
    complete: async (request) => (requests.push(request), { kind: "over_budget", reason: "" }),
  });
  expect(JSON.stringify(requests)).toContain(TALK.title);
  expect(JSON.stringify(requests)).not.toMatch(/Zanzibar|Ada/);
});

test("answers count in telling a retry from a conflict, and outlast an organizer's edit and a dropped option", async () => {
  const scope = await anEvent();
  const size = await aQuestion(scope, { kind: "choice", options: "S\nM\nL", perSpeaker: "on" });
  const key = crypto.randomUUID();
  const { id, speaker } = await send(scope, { key, [size.field]: "S" });
  expect((await send(scope, { key, [size.field]: "S" })).outcome).toBe("duplicate");
  expect((await send(scope, { key, [size.field]: "M" })).outcome).toBe("conflict");

  const { current } = await readProposal(scope, id);
  expect(await editProposal(scope, id, current.id, current)).toBe("unchanged");
  await editProposal(scope, id, current.id, { ...current, title: "Shorter" });
  await updateQuestion(scope, size.id, { ...size, options: "M\nL" });
  await edit(speaker, { title: "Longer again", [size.field]: "S" });
  expect(await values(id, "organizer")).toEqual(["S"]);
});

test("reading the answers of three proposals takes as many queries as of one", async () => {
  const scope = await anEvent();
  const { field } = await aQuestion(scope, { audience: "public" });
  const ids = [];
  for (const value of ["a", "b", "c"]) ids.push((await releasedWith(scope, { [field]: value })).id);
  for (const audience of ["organizer", "reviewer"])
    expect(await countQueries(() => answersFor(ids, audience))).toBe(
      await countQueries(() => answersFor([ids[0]], audience)),
    );
  const many = [...Array.from({ length: 2_000 }, () => crypto.randomUUID()), ...ids];
  expect([...(await answersFor(many, "reviewer")).values()].flat()).toHaveLength(3);
});
