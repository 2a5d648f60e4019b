"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { useForm } from "@/components/ui/form";
import { SubmitButton } from "@/components/ui/submit-button";
import { forget, noteSent, recall, remember } from "./draft-storage";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

function controlsOf(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>("input[name]:not([type=hidden]), textarea[name], select[name]")];
}

/** Fills the fields that nobody has touched since the page loaded. Returns whether that changed any. */
function restore(form: HTMLFormElement, fields: Record<string, string>): boolean {
  const stale = controlsOf(form).filter((control) => {
    const value = fields[control.name];
    if (value === undefined || value === control.value) return false;
    return control instanceof HTMLSelectElement
      ? [...control.options].some((option) => option.value === value)
      : control.value === control.defaultValue;
  });
  for (const control of stale) {
    control.value = fields[control.name]!;
    // For the length counters.
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return stale.length > 0;
}

interface Props {
  /** Tells this form's text from another's in the same browser. */
  name: string;
  freshKey: string;
  /** When the draft that the server filled in was saved. */
  savedAt: number | null;
}

/**
 * Keeps each keystroke in the browser, and puts it back after a reload or a sign-in. The form's idempotency key is
 * kept with the text, so that sending it again after a lost answer makes no second proposal.
 */
export function LocalDraft({ name, freshKey, savedAt }: Props): ReactNode {
  const { typed } = useForm();
  const [key, setKey] = useState(typed?.key?.[0] ?? freshKey);
  const [restored, setRestored] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const savedAtLoad = useRef(savedAt);

  useEffect(() => {
    const form = input.current!.form!;
    const kept = recall(name);
    if (kept) {
      const changed = kept.at > (savedAtLoad.current ?? 0) && restore(form, kept.fields);
      /* eslint-disable react-hooks/set-state-in-effect -- the server cannot know what the browser has stored */
      setKey(kept.key);
      setRestored(changed);
      /* eslint-enable react-hooks/set-state-in-effect */
    }
    function keep(): void {
      const filled = controlsOf(form).filter((control) => control.value || control instanceof HTMLSelectElement);
      const fields = Object.fromEntries(filled.map((control) => [control.name, control.value]));
      remember(name, { key: input.current!.value, fields });
    }
    function send({ submitter }: SubmitEvent): void {
      const intent = submitter?.getAttribute("value");
      if (intent === "discard") return forget(name);
      keep();
      if (!intent) noteSent(name);
    }
    form.addEventListener("input", keep);
    form.addEventListener("submit", send);
    return () => {
      form.removeEventListener("input", keep);
      form.removeEventListener("submit", send);
    };
  }, [name]);

  return (
    <>
      <input ref={input} type="hidden" name="key" value={key} />
      {/* Enter presses a form's first button, which must not be the one that discards. */}
      <button hidden />
      {(restored || savedAt !== null) && (
        <div className="flex flex-wrap items-center justify-between gap-3 rounded-lg bg-accent-soft px-4 py-3 text-sm text-accent">
          <p className="flex-1 basis-48">This is your draft. The organizers see nothing until you submit it.</p>
          <SubmitButton tone="plain" name="intent" value="discard" formNoValidate className="text-ink">
            Discard draft
          </SubmitButton>
        </div>
      )}
    </>
  );
}
