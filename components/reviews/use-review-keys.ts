import { type RefObject, useEffect, useRef, useState } from "react";

/**
 * Keys for the form around the ref. A digit marks one criterion and moves to the next, Enter saves, and a letter works
 * the element that names it in `aria-keyshortcuts`. They keep working while a mark has the focus. Also returns the
 * index of the criterion that the next digit goes to.
 */
export function useReviewKeys(): [RefObject<HTMLDivElement | null>, number] {
  const ref = useRef<HTMLDivElement>(null);
  const [active, setActive] = useState(0);
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const form = ref.current?.closest("form");
      const { key, target } = event;
      if (!form || !(target instanceof HTMLElement) || event.repeat || event.altKey || event.isComposing) return;
      const typing = target.matches("textarea, select, input:not([type=radio])");
      const modified = event.ctrlKey || event.metaKey;
      if (key === "Escape" && typing) return target.blur();
      if (key === "Enter" && (modified ? !target.matches("a") : !typing && !target.matches("a, button, summary"))) {
        event.preventDefault();
        return form.requestSubmit();
      }
      if (typing || modified || !/^[a-z0-9]$/.test(key)) return;
      const groups = form.querySelectorAll("fieldset");
      const mark = groups[active]?.querySelector<HTMLElement>(`input[value="${key}"]`);
      const control = mark ?? form.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
      if (!control) return;
      event.preventDefault();
      control.focus();
      control.click();
      if (mark) setActive((active + 1) % groups.length);
    }
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [active]);
  return [ref, active];
}
