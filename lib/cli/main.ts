#!/usr/bin/env node
import { Command } from "commander";
import manifest from "@/package.json" with { type: "json" };
import { addAdminLinkCommand } from "./admin-link";
import { addApprovalCommands } from "./approvals";
import { addBackupCommands } from "./backup";
import { addCardCommand } from "./card";
import { addDemoCommand } from "./demo";
import { addDoctorCommand } from "./doctor";
import { addEvalCommand } from "./eval";
import { faultLine } from "./fault-line";
import { addExportCommand } from "./export";
import { addImportCommand } from "./import";
import { printProgress } from "./output";
import { addReleaseCommand } from "./release";
import { addScheduleCommand } from "./schedule";
import { addReplayCommand } from "./replay";
import { addScreenCommand } from "./screen";
import { addStartCommand } from "./start";
import { addVerifyCommand } from "./verify";

const program = new Command("stagedoor").description(manifest.description).version(manifest.version);

addStartCommand(program);
addAdminLinkCommand(program);
addDemoCommand(program);

addScreenCommand(program);
addCardCommand(program);
addReplayCommand(program);
addEvalCommand(program);

addScheduleCommand(program);
addImportCommand(program);
addExportCommand(program);
addReleaseCommand(program);

addApprovalCommands(program);
addVerifyCommand(program);
addBackupCommands(program);
addDoctorCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  printProgress(`stagedoor: ${faultLine(error)}`);
  process.exit(1);
}
