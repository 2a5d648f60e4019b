import type { Command } from "commander";
import { Refusal } from "@/lib/platform/refusal";
import { readSettings } from "@/lib/platform/settings";
import { faultLine } from "./fault-line";
import { printLine } from "./output";

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("check the settings, database, gate, mail server and model")
    .action(async () => {
      const settings = readSettings();
      const { CHECKS } = await import("@/lib/doctor/checks");
      const faulty: string[] = [];
      for (const [name, check] of Object.entries(CHECKS)) {
        const { status, text } = await check(settings).catch((error) => ({ status: "fault", text: faultLine(error) }));
        printLine(`${status.padEnd(8)}${name.padEnd(10)}${text}`);
        if (status === "fault") faulty.push(name);
      }
      if (faulty.length > 0) throw new Refusal("invalid", `Not working: ${faulty.join(", ")}.`);
    });
}
