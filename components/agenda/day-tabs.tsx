import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";

export interface DayTab {
  id: string;
  href: string;
  label: ReactNode;
  count?: number;
}

/** Links, so that they work with JavaScript off and can be opened in another tab. */
export function DayTabs({
  tabs,
  current,
  onChoose,
}: {
  tabs: DayTab[];
  current: string;
  onChoose(id: string): void;
}): ReactNode {
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    const tab = nav.current?.querySelector<HTMLElement>("[aria-current]");
    if (tab) nav.current?.scrollTo({ left: tab.offsetLeft - (nav.current.clientWidth - tab.offsetWidth) / 2 });
  }, [current]);

  function choose(event: MouseEvent, id: string): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onChoose(id);
  }
  return (
    <nav ref={nav} aria-label="Days" className="day-tabs">
      {tabs.map(({ id, href, label, count }) => (
        <a
          key={id}
          href={href}
          aria-current={id === current ? "page" : undefined}
          onClick={(event) => choose(event, id)}
        >
          {label} {count !== undefined && <small>{count}</small>}
        </a>
      ))}
    </nav>
  );
}
