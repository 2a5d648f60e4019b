"use client";

import NextForm from "next/form";
import type { ReactNode } from "react";

/** Applies each choice at once and without a reload, so that the list is never behind and the typed mail stays. */
export function AudienceForm({ action, children }: { action: string; children: ReactNode }): ReactNode {
  return (
    <NextForm
      action={action}
      prefetch={false}
      replace
      scroll={false}
      onChange={({ currentTarget }) => currentTarget.requestSubmit()}
      className="grid items-end gap-3 sm:grid-cols-2 xl:grid-cols-[3fr_2fr_2fr_2fr]"
    >
      {children}
      <noscript>
        <button className="button">Show the recipients</button>
      </noscript>
    </NextForm>
  );
}
