import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";
import { speakerScope } from "@/lib/auth/speaker-scope";
import { db, runtime } from "@/lib/platform/runtime";
import { claimProposal } from "@/lib/proposals/claim";
import { decide } from "@/lib/proposals/decide";
import { aUser, submit } from "@/lib/testing/factories";
import { deliverNextMail } from "../deliver-mail";
import { listMail, mailFilterSchema } from "../list-mail";
import { sendMail } from "../send-mail";

/** A real SMTP server on loopback, which the runtime then sends to. `answer` may give the code to refuse with. */
export async function aMailServer(answer = async () => undefined) {
  const received = [];
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    async onRcptTo({ address }, _, done) {
      const responseCode = await answer(address);
      done(responseCode && Object.assign(new Error("Refused"), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const [head, ...body] = Buffer.concat(await stream.toArray())
        .toString()
        .split("\r\n\r\n");
      const escaped = body.join("\r\n\r\n").replaceAll("=\r\n", "").replaceAll("%", "%25");
      const text = decodeURIComponent(escaped.replace(/=([0-9A-F]{2})/g, "%$1"));
      received.push({ to: envelope.rcptTo.map(({ address }) => address).join(), head, text });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  runtime().settings.smtpUrl = `smtp://127.0.0.1:${server.server.address().port}`;
  const stop = () => new Promise((resolve) => server.close(resolve));
  onTestFinished(stop);
  return { received, stop };
}

export async function deliverAll() {
  while (await deliverNextMail());
}

/** A proposal with no receipt in the mail. Its speaker has claimed it if `verified`, and has no address if `email` is null. */
export async function aTalk(scope, { email = "ada@example.org", name = "Ada Quill", verified = false, ...talk } = {}) {
  const { id, token } = await submit(scope, { ...talk, speakers: [{ name, email: email ?? "none@example.org" }] });
  await db().mail.deleteMany({ where: { proposalId: id } });
  if (!email) await db().speaker.updateMany({ where: { email: "none@example.org" }, data: { email } });
  const user = verified ? await aUser({ email }) : null;
  if (user) await claimProposal(user, id);
  return { id, speaker: await speakerScope(scope.event.slug, user ? id : token, user) };
}

export function addSpeaker({ event }, proposalId, email) {
  return db().speaker.create({
    data: { eventId: event.id, name: "Co Speaker", email, proposals: { create: { proposalId } } },
  });
}

export async function folder(scope, name = "outbox", filter = {}) {
  return (await listMail(scope, mailFilterSchema.parse({ folder: name, ...filter }))).rows;
}

/** Every match, as the page would post it. */
export async function everything(scope, name = "outbox", more = {}) {
  const filter = mailFilterSchema.parse({ folder: name, ...more });
  return { filter, fingerprint: (await listMail(scope, filter)).fingerprint };
}

export async function sendAll(scope, name = "outbox") {
  return sendMail(scope, await everything(scope, name));
}

export async function decideAndTell(scope, ids, state) {
  await decide(scope, ids, state);
  await sendAll(scope);
  await deliverAll();
}

export function proposal(id) {
  return db().proposal.findUniqueOrThrow({ where: { id } });
}
