import type { Command } from "commander";
import { printLine } from "./output";
import { withData } from "./with-data";

export function addAdminLinkCommand(program: Command): void {
  program
    .command("admin-link")
    .description("print a one-time link that signs in the administrator, or sets one up")
    .action(() =>
      withData(async () => {
        const { administratorEmail, makeSetupLink } = await import("@/lib/auth/set-up");
        const { makeSignInLink } = await import("@/lib/auth/sign-in");
        const email = await administratorEmail();
        printLine(email ? await makeSignInLink(email) : await makeSetupLink());
      }),
    );
}
