import { z } from "zod";
import { Refusal } from "@/lib/platform/refusal";

function numberFrom(min: number, max: number, kind: "number" | "whole number" = "whole number") {
  const message = `must be a ${kind} from ${min} to ${max}`;
  const number = kind === "number" ? z.number(message) : z.int(message);
  return z.preprocess((text) => (text === "" ? NaN : Number(text)), number.min(min, message).max(max, message));
}

const optionsSchema = z.object({
  corpus: z.string().optional(),
  talks: z.string().optional(),
  attacks: numberFrom(0, 100_000).optional(),
  honest: numberFrom(0, 100_000).optional(),
  runs: numberFrom(1, 100),
  minutes: numberFrom(0.1, 10_000, "number").optional(),
  concurrency: numberFrom(1, 64),
  inputPrice: numberFrom(0, 1_000_000, "number").optional(),
  outputPrice: numberFrom(0, 1_000_000, "number").optional(),
  json: z.boolean().default(false),
});

export type EvalOptions = z.infer<typeof optionsSchema>;

export function parseEvalOptions(given: unknown): EvalOptions {
  const { data, error } = optionsSchema.safeParse(given);
  if (error) {
    const { path, message } = error.issues[0]!;
    throw new Refusal("invalid", `--${path.join().replace(/[A-Z]/, "-$&").toLowerCase()} ${message}.`);
  }
  if ((data.inputPrice === undefined) !== (data.outputPrice === undefined)) {
    throw new Refusal("invalid", "Give both --input-price and --output-price, or neither.");
  }
  return data;
}
