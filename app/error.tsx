"use client";

import type { ReactNode } from "react";
import { Frame } from "@/components/shell/frame";
import { Notice } from "@/components/ui/notice";

export default function ErrorPage(): ReactNode {
  return (
    <Frame>
      <h1>Something went wrong</h1>
      <Notice tone="bad">This page could not be shown. Reload it, and tell the organizers if it happens again.</Notice>
    </Frame>
  );
}
