"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

/** Keeps the page current while it shows work under way. Never put it beside something to approve. */
export function AutoRefresh({ seconds = 2 }: { seconds?: number }): null {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || router.refresh(), seconds * 1000);
    return () => clearInterval(timer);
  }, [router, seconds]);
  return null;
}
