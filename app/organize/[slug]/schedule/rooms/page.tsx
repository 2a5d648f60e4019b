import { ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { HoursList } from "@/components/schedule/hours-fields";
import { Badge } from "@/components/ui/badge";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { Table } from "@/components/ui/table";
import { listRooms } from "@/lib/schedule/rooms";
import { ScheduleHeading } from "../heading";
import { raiseRoom, saveChangeoverForm } from "./actions";
import { RoomForm } from "./room-form";

export const metadata = { title: "Rooms" };

export default async function RoomsPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/schedule/rooms">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const { event } = scope;
  const [rooms, query] = [await listRooms(scope), await searchParams];
  const room = rooms.find(({ id }) => id === query.room);
  return (
    <>
      <ScheduleHeading slug={event.slug} page="/rooms" />
      {!room && rooms.length > 0 && (
        <Form action={raiseRoom.bind(null, event.slug)}>
          <Table label="Rooms">
            <thead>
              <tr>
                <th>Room</th>
                <th>Seats</th>
                <th>Open</th>
                <th className="text-end">Order</th>
              </tr>
            </thead>
            <tbody>
              {rooms.map(({ id, name, capacity, openings }, index) => (
                <tr key={id}>
                  <td>
                    <Link dir="auto" className="link font-medium" href={`?room=${id}`}>
                      {name}
                    </Link>
                  </td>
                  <td className="tabular-nums">{capacity}</td>
                  <td>
                    {openings.length > 0 ? (
                      <HoursList spans={openings} event={event} />
                    ) : (
                      <Badge tone="warn">No hours</Badge>
                    )}
                  </td>
                  <td className="text-end">
                    {index > 0 && (
                      <SubmitButton tone="plain" name="id" value={id} aria-label={`Move ${name} up`}>
                        <ArrowUp className="size-4" />
                      </SubmitButton>
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Form>
      )}
      <RoomForm key={room?.id} event={event} rooms={rooms} room={room} />
      {!room && (
        <Panel title="Changeover">
          <Form action={saveChangeoverForm.bind(null, event.slug)}>
            <Field
              name="changeoverMinutes"
              label="Minutes between two talks in a room"
              type="number"
              min={0}
              required
              defaultValue={event.changeoverMinutes}
              className="max-w-xs"
            />
            <SubmitButton>Save changeover</SubmitButton>
          </Form>
        </Panel>
      )}
    </>
  );
}
