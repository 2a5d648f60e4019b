import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { Editor } from "@/components/schedule/editor";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { readCheckedSchedule } from "@/lib/schedule/read-schedule";
import { loadSchedule, saveExpectedAudience, saveSlots } from "./actions";
import { ScheduleHeading } from "./heading";

export const metadata = { title: "Schedule" };

export default async function SchedulePage({ params }: PageProps<"/organize/[slug]/schedule">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const { slug } = scope.event;
  const schedule = await readCheckedSchedule(scope);
  const server = {
    load: loadSchedule.bind(null, slug),
    saveSlots: saveSlots.bind(null, slug),
    saveAudience: saveExpectedAudience.bind(null, slug),
  };
  return (
    <div data-full-width className="space-y-3">
      <ScheduleHeading slug={slug} page="" />
      {schedule.rooms.length > 0 ? (
        <Editor key={slug} slug={slug} initial={schedule} server={server} />
      ) : (
        <EmptyState title="There are no rooms yet">
          <Link className="link" href={`/organize/${slug}/schedule/rooms`}>
            Add a room and its hours
          </Link>
          , then place the accepted talks by hand or let the solver do it.
        </EmptyState>
      )}
    </div>
  );
}
