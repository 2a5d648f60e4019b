"use client";

import { AlertDialog } from "@base-ui/react/alert-dialog";
import { type MouseEvent, type ReactNode, useState } from "react";
import { SubmitButton, type SubmitButtonProps } from "./submit-button";

interface ConfirmButtonProps extends SubmitButtonProps {
  question: string;
  consequence: string;
}

/** A submit button that asks first. With JavaScript off it submits at once. */
export function ConfirmButton({ question, consequence, children, ...props }: ConfirmButtonProps): ReactNode {
  const [pressed, setPressed] = useState<HTMLButtonElement | null>(null);

  function ask(event: MouseEvent<HTMLButtonElement>): void {
    event.preventDefault();
    if (event.currentTarget.form?.reportValidity()) setPressed(event.currentTarget);
  }

  return (
    <>
      <SubmitButton {...props} onClick={ask}>
        {children}
      </SubmitButton>
      <AlertDialog.Root open={pressed !== null} onOpenChange={() => setPressed(null)}>
        <AlertDialog.Portal>
          <AlertDialog.Backdrop className="fixed inset-0 z-40 bg-[#0008]" />
          <AlertDialog.Popup className="panel fixed top-1/3 left-1/2 z-50 w-[min(28rem,92vw)] -translate-x-1/2 space-y-3 shadow-xl">
            <AlertDialog.Title>{question}</AlertDialog.Title>
            <AlertDialog.Description className="text-sm text-muted">{consequence}</AlertDialog.Description>
            <div className="flex justify-end gap-2 pt-2">
              <AlertDialog.Close className="button">Cancel</AlertDialog.Close>
              <AlertDialog.Close
                className="button button-primary"
                onClick={() => pressed?.form?.requestSubmit(pressed)}
              >
                {children}
              </AlertDialog.Close>
            </div>
          </AlertDialog.Popup>
        </AlertDialog.Portal>
      </AlertDialog.Root>
    </>
  );
}
