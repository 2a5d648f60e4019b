import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";

const WIDTHS = { narrow: "max-w-md", text: "max-w-3xl", wide: "max-w-6xl" };

export function Brand({ href = "/", children = "Stagedoor" }: { href?: string; children?: ReactNode }): ReactNode {
  return (
    <Link href={href} className="flex min-w-0 items-center gap-2.5 py-1 font-semibold tracking-tight">
      {/* eslint-disable-next-line @next/next/no-img-element -- next/image sets a style attribute, which the CSP forbids */}
      <img src="/icon.svg" alt="" width={24} height={24} />
      <span className="truncate">{children}</span>
    </Link>
  );
}

export function TopBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <header className="border-b border-line bg-surface print:hidden">
      <div className="mx-auto flex min-h-14 max-w-6xl flex-wrap items-center justify-between gap-x-6 px-4 py-1.5">
        {children}
      </div>
    </header>
  );
}

export function Main({ width = "text", children }: { width?: keyof typeof WIDTHS; children: ReactNode }): ReactNode {
  return <main className={`mx-auto space-y-6 px-4 py-8 sm:py-12 ${WIDTHS[width]}`}>{children}</main>;
}

/** The frame of a page that belongs to no event. */
export function Frame({
  width,
  aside,
  children,
}: {
  width?: keyof typeof WIDTHS;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <TopBar>
        <Brand />
        {aside}
      </TopBar>
      <Main width={width}>{children}</Main>
    </>
  );
}
