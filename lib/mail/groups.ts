import type { Prisma, ProposalState } from "@/lib/platform/database/types";

/** A private reversal takes a proposal out of its group, and a private decision puts it in none. */
function told<State extends ProposalState>(state: State): { state: State; announcedState: State } {
  return { state, announcedState: state };
}

interface Group {
  label: string;
  where: Prisma.ProposalWhereInput;
  /** The state that mail to this group takes for granted. */
  assumes: ProposalState | null;
}

/** Speakers by what they have been told, so that a mail to a group never gives away a decision. */
export const GROUPS = {
  everyone: { label: "Everyone who has not withdrawn", where: { state: { not: "withdrawn" } }, assumes: null },
  undecided: { label: "Not told a decision yet", where: { announcedState: "submitted" }, assumes: null },
  accepted: { label: "Accepted, confirmed or not", where: told("accepted"), assumes: "accepted" },
  unconfirmed: {
    label: "Accepted and not confirmed",
    where: { ...told("accepted"), confirmedAt: null },
    assumes: "accepted",
  },
  confirmed: {
    label: "Accepted and confirmed",
    where: { ...told("accepted"), confirmedAt: { not: null } },
    assumes: "accepted",
  },
  waitlisted: { label: "Waitlisted", where: told("waitlisted"), assumes: "waitlisted" },
  rejected: { label: "Rejected", where: told("rejected"), assumes: "rejected" },
} satisfies Record<string, Group>;

export type GroupName = keyof typeof GROUPS;
