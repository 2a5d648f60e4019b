import type { ReactNode } from "react";
import type { Role } from "@/lib/platform/database/types";
import { Brand } from "./frame";
import { NavLink } from "./nav-link";
import { sectionsFor } from "./sections";

/** The frame of the team's pages: a side bar on a wide screen, and a row that scrolls on a phone. */
export function Workspace({
  event,
  role,
  children,
}: {
  event: { slug: string; name: string };
  role: Role;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="lg:grid lg:min-h-screen lg:grid-cols-[14rem_minmax(0,1fr)]">
      <header className="border-b border-line bg-surface lg:border-e lg:border-b-0 print:hidden">
        <div className="lg:sticky lg:top-0 lg:max-h-screen lg:overflow-y-auto">
          <div className="px-4 pt-3 lg:px-5 lg:pt-5">
            <Brand href="/account">{event.name}</Brand>
          </div>
          <nav aria-label="Event" className="flex overflow-x-auto p-2 lg:block lg:space-y-3 lg:p-3">
            {sectionsFor(event.slug, role).map((links, index) => (
              <div key={index} className="flex border-line lg:block lg:not-first:border-t lg:not-first:pt-3">
                {links.map(({ href, label, exact }) => (
                  <NavLink key={href} href={href} exact={exact}>
                    {label}
                  </NavLink>
                ))}
              </div>
            ))}
          </nav>
        </div>
      </header>
      <main className="w-full max-w-6xl space-y-6 px-4 py-6 has-data-full-width:max-w-none lg:px-10 lg:py-9">
        {children}
      </main>
    </div>
  );
}
