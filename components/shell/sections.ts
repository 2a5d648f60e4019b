import type { Role } from "@/lib/platform/database/types";

interface Section {
  href: string;
  label: string;
  exact?: boolean;
}

/** Where each role's work begins. */
export function homeOf(slug: string, role: Role): string {
  return { organizer: `/organize/${slug}`, reviewer: `/review/${slug}`, tester: `/test/${slug}` }[role];
}

/** The side bar's links, in groups. */
export function sectionsFor(slug: string, role: Role): Section[][] {
  const elsewhere = [
    { href: `/${slug}`, label: "Public page" },
    { href: "/account", label: "Your account" },
  ];
  const reviewing = { href: homeOf(slug, "reviewer"), label: "Your reviewing" };
  const testing = { href: homeOf(slug, "tester"), label: "Test bench" };
  if (role !== "organizer") return [[role === "tester" ? testing : reviewing], elsewhere];
  const at = (path: string, label: string): Section => ({ href: `/organize/${slug}/${path}`, label });
  return [
    [
      { href: homeOf(slug, role), label: "Overview", exact: true },
      at("proposals", "Proposals"),
      at("speakers", "Speakers"),
      at("reviews", "Reviews"),
      reviewing,
      at("decisions", "Decisions"),
      at("approvals", "Approvals"),
      at("mail", "Mail"),
    ],
    [at("schedule", "Schedule"), at("release", "Release"), at("transfer", "Import and export")],
    [at("agent", "Agent"), at("ledger", "Ledger"), testing],
    [at("call", "Call"), at("settings", "Settings"), at("team", "Team")],
    elsewhere,
  ];
}
