import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/checkboxes";
import { Form } from "@/components/ui/form";
import type { FormAction } from "@/components/ui/form-state";
import { SubmitButton } from "@/components/ui/submit-button";

interface Props {
  action: FormAction;
  button: string;
  values?: Record<string, string>;
  /** What will go. */
  children: ReactNode;
}

/** It asks with a tick, since a dialog would not ask at all with JavaScript off. */
export function EraseForm({ action, button, values, children }: Props): ReactNode {
  return (
    <Form action={action} values={values} className="space-y-3">
      <p className="text-sm text-muted">{children}</p>
      <Checkbox name="sure" required>
        I understand that this cannot be undone
      </Checkbox>
      <SubmitButton tone="danger">{button}</SubmitButton>
    </Form>
  );
}
