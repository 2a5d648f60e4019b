import type { Answer } from "@/components/schedule/use-schedule";
import { logError } from "@/lib/platform/log";
import { isRefusal } from "@/lib/platform/refusal";

/** A command's result for the editor, which stays on the page whatever goes wrong. */
export async function answer<Value>(command: Promise<Value>): Promise<Answer<Value>> {
  try {
    return { value: await command };
  } catch (error) {
    if (isRefusal(error)) return { error: error.message };
    logError("The schedule editor's request failed", error);
    return { error: "There was a fault on the server, and nothing was saved. Try again." };
  }
}
