import { refresh } from "next/cache";
import { unstable_rethrow } from "next/navigation";
import type { FormState } from "@/components/ui/form-state";
import { logError } from "@/lib/platform/log";
import { isRefusal } from "@/lib/platform/refusal";

export interface Posted {
  /** The last value of each field. */
  values: Record<string, string>;
  /** A field's value, or "" if it was not sent. */
  text(name: string): string;
  /** Every value of a field, such as a group of checkboxes. */
  all(name: string): string[];
}

function readPosted(form: FormData): Posted {
  // Browsers send a text area's line breaks as CRLF, though its length counter saw one character.
  const entries = [...form].flatMap(([name, value]) =>
    typeof value === "string" && !name.startsWith("$ACTION") ? [[name, value.replaceAll("\r\n", "\n")] as const] : [],
  );
  const values = Object.fromEntries(entries);
  return {
    values,
    text: (name) => values[name] ?? "",
    all: (name) => entries.filter((entry) => entry[0] === name).map((entry) => entry[1]),
  };
}

/**
 * Runs a form's command, then shows the page afresh, with what `work` returns as a notice. On any failure the form
 * gets back what was typed, which is how it survives with JavaScript off. Check access before calling this.
 */
export async function handleForm(
  form: FormData,
  work: (posted: Posted) => Promise<string | FormState | void>,
): Promise<FormState> {
  const posted = readPosted(form);
  try {
    const result = await work(posted);
    refresh();
    return typeof result === "string" ? { notice: result } : (result ?? {});
  } catch (error) {
    unstable_rethrow(error);
    const names = Object.keys(posted.values)
      .filter((name) => name !== "password")
      .slice(0, 500);
    const typed = Object.fromEntries(names.map((name) => [name, posted.all(name)]));
    if (isRefusal(error)) return { error: error.message, fields: error.fields, typed };
    logError("A form could not be saved", error);
    return {
      error: "This could not be saved because of a fault on the server. Your text is still here. Try again.",
      typed,
    };
  }
}
