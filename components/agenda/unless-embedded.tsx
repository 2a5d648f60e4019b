"use client";

import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";

/** The embedded agenda sits inside another site's page, which has its own header. */
export function UnlessEmbedded({ children }: { children: ReactNode }): ReactNode {
  return useSelectedLayoutSegment() === "embed" ? null : children;
}
