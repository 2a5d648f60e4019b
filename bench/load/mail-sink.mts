import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { freePort } from "@/e2e/support/app";

/** A mail server on loopback that notes each mail's recipient and keeps nothing else. */
export async function startMailSink() {
  let server: SMTPServer;
  const sink = {
    port: await freePort(),
    recipients: [] as string[],
    async open() {
      server = new SMTPServer({
        ...{ disabledCommands: ["AUTH", "STARTTLS"], disableReverseLookup: true, closeTimeout: 100 },
        onData(stream, { envelope }, done) {
          stream.resume().on("end", () => {
            sink.recipients.push(...envelope.rcptTo.map(({ address }) => address));
            done();
          });
        },
      });
      // A sender that is killed resets its connection.
      server.on("error", () => {});
      await once(server.listen(sink.port, "127.0.0.1"), "listening");
    },
    close: () => new Promise((closed) => server.close(closed)),
  };
  await sink.open();
  return sink;
}
