import { type RefObject, useEffect, useRef } from "react";

/** A ref for an element that the key clicks, while no field has the focus. */
export function useShortcut<Element extends HTMLElement>(key: string | undefined): RefObject<Element | null> {
  const target = useRef<Element>(null);
  useEffect(() => {
    if (!key) return;
    function press(event: KeyboardEvent): void {
      const typing = event.target instanceof HTMLElement && event.target.matches("input, textarea, select");
      if (event.key === key && !typing && !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey)
        target.current?.click();
    }
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [key]);
  return target;
}
