"use client";

import { unstable_rethrow } from "next/navigation";
import {
  createContext,
  type ReactNode,
  type SubmitEvent,
  use,
  useActionState,
  useEffect,
  useRef,
  useState,
  useTransition,
} from "react";
import type { FormAction, FormState } from "./form-state";
import { Notice } from "./notice";

const FormContext = createContext<FormState & { pending?: boolean }>({});

export function useForm(): FormState & { pending?: boolean } {
  return use(FormContext);
}

interface FormProps {
  /** Bind its leading arguments in a server component: binding here would break it with JavaScript off. */
  action: FormAction;
  children: ReactNode;
  className?: string;
  id?: string;
  /** Hidden fields. */
  values?: Record<string, string>;
  /** Empties the fields once the action succeeds. */
  reset?: boolean;
  /** Shows the form only to hand back text that could not be saved. */
  onlyAfterFailure?: boolean;
}

const UNREACHABLE =
  "The server could not be reached, or refused a request this large. Your text is still here. Try again.";

/** A form that works with JavaScript off, shows its action's answer, and never loses what was typed. */
export function Form({
  action,
  children,
  className = "space-y-5",
  id,
  values = {},
  reset,
  onlyAfterFailure,
}: FormProps): ReactNode {
  const [rendered, formAction] = useActionState(action, {});
  const [answer, setAnswer] = useState<FormState>();
  const [pending, startTransition] = useTransition();
  const element = useRef<HTMLFormElement>(null);
  const state = answer ?? rendered;

  // React's own submission would empty the fields, and replace the page if the network failed.
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending) return;
    const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
    startTransition(async () => {
      try {
        const result = await action({}, data);
        if (reset && !result.error) element.current?.reset();
        setAnswer({ ...result, typed: undefined });
      } catch (error) {
        unstable_rethrow(error);
        setAnswer({ error: UNREACHABLE });
      }
    });
  }

  useEffect(() => {
    const form = element.current;
    if (answer?.error)
      (
        form?.querySelector<HTMLElement>("[aria-invalid=true]") ?? form?.querySelector<HTMLElement>("[role=alert]")
      )?.focus();
    else if (answer?.notice) form?.querySelector("[role=status]")?.scrollIntoView({ block: "nearest" });
  }, [answer]);

  if (onlyAfterFailure && !state.error) return null;
  const faults = Object.entries(state.fields ?? {});
  return (
    <form ref={element} id={id} action={formAction} onSubmit={submit} className={className}>
      {state.error && (
        <Notice tone="bad">
          {faults.length > 0
            ? `Not saved. ${[...new Set(faults.map(([, text]) => text))].slice(0, 3).join(" ")}`
            : state.error}
        </Notice>
      )}
      {state.notice && (
        <Notice tone="good">
          {state.notice}
          {state.secret && <code className="mt-2 block break-all select-all">{state.secret}</code>}
        </Notice>
      )}
      {Object.entries(values).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={state.typed?.[name]?.[0] ?? value} />
      ))}
      <FormContext value={{ ...state, pending }}>{children}</FormContext>
    </form>
  );
}
