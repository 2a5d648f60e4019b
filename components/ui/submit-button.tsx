"use client";

import clsx from "clsx";
import { type ComponentProps, type ReactNode } from "react";
import { useForm } from "./form";
import { useShortcut } from "./use-shortcut";

export interface SubmitButtonProps extends ComponentProps<"button"> {
  tone?: "primary" | "plain" | "danger";
  /** A key that presses the button while no field has the focus. */
  shortcut?: string;
}

export function SubmitButton({
  tone = "primary",
  shortcut,
  className,
  children,
  ...props
}: SubmitButtonProps): ReactNode {
  const { pending } = useForm();
  const ref = useShortcut<HTMLButtonElement>(shortcut);
  const look = clsx(
    "button",
    { "button-primary": tone === "primary", "button-danger": tone === "danger", "opacity-60": pending },
    className,
  );
  return (
    <button ref={ref} className={look} aria-disabled={pending || undefined} aria-keyshortcuts={shortcut} {...props}>
      {children}
      {shortcut && <kbd aria-hidden>{shortcut.toUpperCase()}</kbd>}
    </button>
  );
}
