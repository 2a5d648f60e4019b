import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { emptyInstallation } from "@/lib/platform/testing/empty-installation";

const CHECKOUT_COMMAND = path.resolve("dist/cli.js");

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** The production build on an empty installation. No setting comes from the shell, so no real provider is reached. */
export async function startApp(extraEnv = {}, command = CHECKOUT_COMMAND) {
  const installation = await emptyInstallation();
  const port = await freePort();
  const env = { PATH: process.env.PATH, TZ: "UTC", ...installation.env, PORT: String(port), ...extraEnv };
  let server;
  const app = {
    url: `http://127.0.0.1:${port}`,
    env,
    /** Everything that the server has printed. */
    output: "",
    pid: () => server.pid,
    setupLink: () => /http\S+\/setup\/\S+/.exec(app.output)[0],

    async start() {
      server = spawn(process.execPath, [command, "start"], { env, cwd: env.STAGEDOOR_DATA });
      server.stderr.on("data", (chunk) => (app.output += chunk));
      await new Promise((resolve, reject) => {
        server.stdout.on("data", (chunk) => (app.output += chunk) && String(chunk).includes("is running") && resolve());
        server.on("exit", () => reject(new Error(`The server stopped:\n${app.output}`)));
      });
      await fetch(`${app.url}/api/health`);
    },

    /** Resolves to the exit code. */
    async stop(signal = "SIGKILL") {
      if (server.kill(signal)) await once(server, "exit");
      return server.exitCode;
    },

    async remove() {
      await app.stop();
      await installation.remove();
    },

    run(...args) {
      return new Promise((resolve) =>
        execFile(process.execPath, [command, ...args], { env, maxBuffer: 1e9 }, (error, stdout, stderr) =>
          resolve({ code: error?.code ?? 0, stdout, stderr }),
        ),
      );
    },

    /** The unsent mail to one address, with soft line breaks undone. */
    mailTo(address) {
      const folder = path.join(env.STAGEDOOR_DATA, "mail");
      const files = existsSync(folder) ? readdirSync(folder) : [];
      return files
        .map((file) => readFileSync(path.join(folder, file), "utf8").replace(/=\r?\n/g, ""))
        .filter((mail) => mail.includes(`To: ${address}`));
    },
  };
  await app.start();
  return app;
}
