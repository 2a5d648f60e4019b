import { ChevronRight, CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import type { Task } from "@/lib/dashboard/tasks";

export function TaskList({ base, tasks }: { base: string; tasks: Task[] }): ReactNode {
  if (tasks.length === 0) return <p className="text-muted">Nothing waits for you.</p>;
  return (
    <ul className="-mx-2">
      {tasks.map(({ text, path, urgent }) => (
        <li key={text}>
          <Link href={`${base}/${path}`} className="flex items-start gap-2 rounded-md p-2 hover:bg-sunken">
            {urgent ? (
              <CircleAlert aria-hidden className="mt-1 size-4 shrink-0 text-bad" />
            ) : (
              <ChevronRight aria-hidden className="mt-1 size-4 shrink-0 text-accent" />
            )}
            {text}
          </Link>
        </li>
      ))}
    </ul>
  );
}
