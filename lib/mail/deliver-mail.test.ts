import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { smtpTransport } from "@/lib/platform/mail-transport";
import { db, runtime } from "@/lib/platform/runtime";
import { DAY, HOUR, MINUTE } from "@/lib/platform/time";
import { decide } from "@/lib/proposals/decide";
import { removeErasedFiles } from "@/lib/speakers/erasure/erase-mail";
import { travel, withFreshDatabase } from "@/lib/testing/database";
import { anEvent, submit } from "@/lib/testing/factories";
import { editDraft } from "./change-drafts";
import { deliverNextMail } from "./deliver-mail";
import { MAIL_CAPS, queueMail } from "./queue-mail";
import { aMailServer, aTalk, decideAndTell, deliverAll, folder, sendAll } from "./testing/mail";

vi.mock("@/lib/platform/log");
withFreshDatabase();

let scope;
beforeEach(async () => void (scope = await anEvent()));

const queue = (more = {}) =>
  queueMail(db(), {
    kind: "test",
    recipient: "ada@example.org",
    subject: "Hello",
    body: "Grüße\n",
    cap: "organizer",
    eventId: scope.event.id,
    ...more,
  });

test("mail reaches the server once as plain text, however many workers run", async () => {
  const { received } = await aMailServer();
  await queue();
  await Promise.all([deliverAll(), deliverAll(), deliverAll()]);
  expect(received).toMatchObject([{ to: "ada@example.org", text: "Grüße\r\n" }]);
  const [{ id }] = await folder(scope, "sent");
  expect(received[0].head).toContain(`Message-ID: <${id}@127.0.0.1>`);
  expect(received[0].head).toContain("Content-Type: text/plain; charset=utf-8");
});

test("a line break in a subject makes no header, and a lone dot does not end the mail", async () => {
  const { received } = await aMailServer();
  await queue({ subject: "Hi\r\nBcc: eve@example.org", body: "one\n.\ntwo\n" });
  await deliverAll();
  expect(received).toMatchObject([{ to: "ada@example.org", text: "one\r\n.\r\ntwo\r\n" }]);
  expect(received[0].head).not.toMatch(/^Bcc/m);
});

test("a silent server is given up on before the mail's lease ends", () => {
  const { options } = smtpTransport("smtp://127.0.0.1:1").transporter;
  expect(options).toMatchObject({ port: 1, connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 });
});

test("a temporary refusal is tried again after a pause", async () => {
  let busy = true;
  const { received } = await aMailServer(async () => busy && 451);
  await queue();
  await deliverAll();
  expect(await folder(scope, "queued")).toMatchObject([{ attempts: 1, problem: "The mail server answered 451." }]);
  busy = false;
  expect(await deliverNextMail()).toBe(false);
  travel(MINUTE);
  await deliverAll();
  expect(received).toHaveLength(1);
  expect(await folder(scope, "sent")).toMatchObject([{ problem: null }]);
});

test("mail fails visibly after six tries at a server that is down, and an organizer can send it again", async () => {
  await (await aMailServer()).stop();
  await queue();
  for (let round = 0; round < 8; round++) {
    await deliverAll();
    travel(6 * HOUR);
  }
  expect(await folder(scope, "failed")).toMatchObject([
    { attempts: 6, problem: expect.stringContaining("handed over") },
  ]);
  const { received } = await aMailServer();
  await sendAll(scope, "failed");
  await deliverAll();
  expect(received).toHaveLength(1);
});

test("a permanent refusal fails at once and holds up no other mail", async () => {
  const { received } = await aMailServer(async (address) => address.startsWith("gone") && 550);
  await queue({ recipient: "gone@example.org" });
  await queue();
  await deliverAll();
  expect(received.map(({ to }) => to)).toEqual(["ada@example.org"]);
  expect(await folder(scope, "failed")).toMatchObject([{ attempts: 1, problem: "The mail server answered 550." }]);
});

test("mail whose worker died is taken up when its lease ends", async () => {
  const { received } = await aMailServer();
  await queue();
  await db().mail.updateMany({ data: { attempts: 1, dueAt: new Date(Date.now() + 2 * MINUTE) } });
  travel(3 * MINUTE);
  await deliverAll();
  expect(received).toHaveLength(1);
});

test("a failure does not bring back mail that was withdrawn while it was being tried", async () => {
  const { id } = await aTalk(scope);
  await aMailServer(async () => (await decide(scope, [id], "rejected")) && 550);
  await decide(scope, [id], "accepted");
  await sendAll(scope);
  await deliverAll();
  expect([await folder(scope, "failed"), await folder(scope, "withdrawn")]).toMatchObject([[], [{ kind: "accepted" }]]);
});

test("a private link goes first, is never stored or shown in the clear, and is erased on delivery", async () => {
  const { received } = await aMailServer();
  await queue();
  const { token } = await submit(scope);
  expect(JSON.stringify(await db().mail.findMany())).not.toContain(token);
  expect(await folder(scope, "queued", { kind: "receipt" })).toMatchObject([{ body: null }]);
  await deliverNextMail();
  expect(received[0].text).toContain(token);
  expect(await db().mail.findMany({ where: { kind: "receipt" } })).toMatchObject([{ state: "sent", body: "" }]);
});

test("with no server, mail is saved for its owner alone, and can be sent once there is one", async () => {
  await queue();
  await submit(scope);
  await deliverAll();
  const saved = path.join(runtime().settings.dataFolder, "mail");
  const [{ id }] = await folder(scope, "saved", { kind: "test" });
  expect(readdirSync(saved).map((name) => statSync(path.join(saved, name)).mode & 0o777)).toEqual([0o600, 0o600]);
  expect(statSync(saved).mode & 0o777).toBe(0o700);
  expect(readFileSync(path.join(saved, `${id}.eml`), "utf8")).toContain("To: ada@example.org");
  await expect(sendAll(scope, "saved")).rejects.toThrow("No mail server is set");

  const { received } = await aMailServer();
  expect(await sendAll(scope, "saved")).toMatchObject({ queued: 1, lost: 1 });
  await deliverAll();
  expect(received).toMatchObject([{ text: "Grüße\r\n" }]);
});

test("a saved file does not outlive its row, by which an erasure would find it", async () => {
  const { id } = await aTalk(scope);
  await decideAndTell(scope, [id], "accepted");
  for (const state of ["rejected", "accepted"]) await decide(scope, [id], state);
  const saved = path.join(runtime().settings.dataFolder, "mail");
  expect(readdirSync(saved)).toHaveLength(1);
  await editDraft(scope, (await folder(scope))[0].id, { subject: "Yes", body: "After all." });
  await removeErasedFiles();
  expect(readdirSync(saved)).toEqual([]);
});

test("a stranger cannot flood one inbox, under any +suffix, nor use up what organizers may send", async () => {
  const { perRecipient } = MAIL_CAPS.stranger;
  for (let n = 0; n < perRecipient + 2; n++)
    await submit(scope, { speakers: [{ name: "Eve", email: `ada+${n}@example.org` }] });
  await queue();
  expect(await db().proposal.count()).toBe(perRecipient + 2);
  expect(await folder(scope, "queued")).toHaveLength(perRecipient + 1);
  expect(await db().mail.findMany({ where: { state: "capped" } })).toMatchObject([{ body: "" }, { body: "" }]);
});

test("the outbox keeps to the cap too, and what is over it can go the next day", async () => {
  for (let n = 0; n < MAIL_CAPS.organizer.perRecipient; n++) await queue();
  await decide(scope, [(await aTalk(scope)).id], "rejected");
  expect(await sendAll(scope)).toMatchObject({ queued: 0, capped: 1 });
  travel(DAY);
  expect(await sendAll(scope, "failed")).toMatchObject({ queued: 1, capped: 0 });
});
