import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { saveTemplate } from "@/lib/decisions/save-template";
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { join } from "@/lib/speakers/testing/speakers";
import { withFreshDatabase } from "@/lib/testing/database";
import { anEvent, aUser, HELD_TALK } from "@/lib/testing/factories";
import { privateLinkMail } from "./messages";
import { BUILT_IN } from "./templates";
import { aMailServer, aTalk, decideAndTell, folder } from "./testing/mail";
import { fill } from "./wording";

withFreshDatabase();

let scope;
beforeEach(async () => void (scope = await anEvent()));

const filled = (typed) => fill({ subject: "{title}", body: "{name}" }, scope.event, { number: 7, format: null, typed });

test("only the verified speaker of a talk gets its title and a name", async () => {
  const { received } = await aMailServer();
  const { id } = await aTalk(scope, { name: "Bo Stranger", email: "bo@example.org", invite: "ada@example.org" });
  await join(await aUser({ name: "Ada Quill", email: "ada@example.org" }));
  await decideAndTell(scope, [id], "accepted");
  const [ada, bo] = received.toSorted((a, b) => a.to.localeCompare(b.to));
  expect(ada.text).toMatch(/^Dear Ada Quill,\s+We are glad to accept “Backups that restore” for Example Conf/);
  expect(bo.text).toMatch(/^Dear speaker,\s+We are glad to accept proposal 1 for Example Conf/);
  expect(bo.head + bo.text).not.toMatch(/Backups|Quill|Stranger/);
  expect(await folder(scope, "sent")).toMatchObject(
    expect.arrayContaining([expect.objectContaining({ recipient: "bo@example.org", neutral: true })]),
  );
});

test("held text goes to nobody", async () => {
  const { id } = await aTalk(scope, { verified: true, abstract: HELD_TALK.abstract });
  await decide(scope, [id], "rejected");
  expect(await folder(scope)).toMatchObject([{ subject: "Example Conf: our decision on proposal 1", neutral: true }]);
});

test("a value is never read as a placeholder, a pattern or markup", () => {
  expect(filled({ name: "{link} $& <b>", title: "{name} on Node.js and **Vec<T>**" })).toEqual({
    subject: "“{name} on Node.js and **Vec<T>**”",
    body: "{link} $& <b>\n",
    neutral: false,
  });
});

test.each([
  "Confirm at https://example.org/confirm",
  "[Confirm here](example.org)",
  "www.example.org",
  "Write to eve@example.org",
  "Reversed \u202Egnp.exe",
])("%j, which a mail reader would link or disguise, gets a stand-in", (text) => {
  expect(filled({ name: text, title: text })).toEqual({ subject: "proposal 7", body: "speaker\n", neutral: true });
});

test.each(["می‌خواهم", "分散システム入門", "Zoë O'Neill"])("%j stays as it is", (name) => {
  expect(filled({ name, title: name }).body).toBe(`${name}\n`);
});

test("no value adds a line", () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom("\n", "\r", "\u2028", "\u0085", "\0"), fc.string({ unit: "binary", maxLength: 1 })),
  });
  const oneLine = (name, title) => {
    const { subject, body } = filled({ name, title });
    return !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(subject + body.slice(0, -1));
  };
  fc.assert(fc.property(text, text, oneLine), { seed: 1 });
});

test.each([
  [{ subject: "On {summary}", body: "x" }, "no placeholder {summary}"],
  [{ subject: "x", body: "{constructor}" }, "no placeholder {constructor}"],
  [{ subject: "x\nBcc: eve@example.org", body: "x" }, "one line"],
  [{ subject: "x", body: " " }, "Fill this in"],
])("the template %j is refused", async (wording, message) => {
  await expect(saveTemplate(scope, "accepted", wording)).rejects.toThrow(message);
  expect(await db().mailTemplate.count()).toBe(0);
});

test("every subject differs, and an acceptance asks for an answer", () => {
  const subjects = Object.values(BUILT_IN).map(
    (wording) => fill(wording, scope.event, { number: 7, format: null, typed: null }).subject,
  );
  expect(new Set([...subjects, privateLinkMail(scope.event, 7, "", "receipt").subject]).size).toBe(5);
  expect(subjects[0]).toBe("Please confirm: proposal 7 is accepted for Example Conf");
});
