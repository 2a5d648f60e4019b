"use client";

import { useEffect } from "react";
import { forgetAll, forgetSent } from "./draft-storage";

/** Clears the browser's copy of the form that was just sent, or of every form. */
export function ForgetDrafts({ which }: { which: "sent" | "all" }): null {
  useEffect(() => (which === "all" ? forgetAll() : forgetSent()), [which]);
  return null;
}
