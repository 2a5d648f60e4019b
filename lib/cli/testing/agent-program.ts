import { Command } from "commander";
import { addCardCommand } from "../card";
import { addEvalCommand } from "../eval";
import { addScreenCommand } from "../screen";

// The commands that need no database, as a process of their own, so that tests meet real pipes and exit codes.
const program = new Command();
addScreenCommand(program);
addCardCommand(program);
addEvalCommand(program);
await program.parseAsync();
