#!/usr/bin/env node
import { Command } from "commander";
import { isRefusal } from "@/lib/platform/refusal";
import manifest from "@/package.json";
import { addAdminLinkCommand } from "./admin-link";
import { addApprovalCommands } from "./approvals";
import { addCardCommand } from "./card";
import { addDemoCommand } from "./demo";
import { printProgress } from "./output";
import { addReleaseCommand } from "./release";
import { addScreenCommand } from "./screen";
import { addStartCommand } from "./start";
import { addVerifyCommand } from "./verify";

const program = new Command("stagedoor").description(manifest.description).version(manifest.version);

addStartCommand(program);
addAdminLinkCommand(program);
addDemoCommand(program);

addScreenCommand(program);
addCardCommand(program);

addReleaseCommand(program);

addApprovalCommands(program);
addVerifyCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  // A database error ends with its cause, after lines that quote code.
  const { message = "", code = "unknown fault" } = Object(error) as NodeJS.ErrnoException;
  printProgress(`stagedoor: ${isRefusal(error) ? message : message.trim().split("\n").at(-1) || code}`);
  process.exit(1);
}
