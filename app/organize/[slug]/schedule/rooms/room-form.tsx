import type { ReactNode } from "react";
import { HoursFields } from "@/components/schedule/hours-fields";
import { Checkbox } from "@/components/ui/checkboxes";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import type { PublicEvent } from "@/lib/events/read-event";
import type { Room } from "@/lib/schedule/schedule";
import { seenOf } from "@/lib/schedule/seen";
import { saveRoomForm } from "./actions";

/** Changes `room`, or with none adds one, which starts with the hours of the last. */
export function RoomForm({ event, rooms, room }: { event: PublicEvent; rooms: Room[]; room?: Room }): ReactNode {
  return (
    <Panel title={room ? `Change ${room.name}` : "Add a room"}>
      <Form
        action={saveRoomForm.bind(null, event.slug)}
        values={room && { id: room.id, seen: seenOf(room) }}
        reset={!room}
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <Field name="name" label="Name" required defaultValue={room?.name} />
          <Field name="capacity" label="Seats" type="number" min={1} defaultValue={room?.capacity} hint="Optional." />
        </div>
        <HoursFields
          legend="Opening hours"
          hint="The room is closed on an empty day. The solver uses only rooms that have hours."
          spans={(room ?? rooms.at(-1))?.openings ?? []}
          event={event}
        />
        {rooms.length > (room ? 1 : 0) && <Checkbox name="everyRoom">Give every room these hours</Checkbox>}
        <div className="flex flex-wrap gap-2">
          <SubmitButton>{room ? "Save" : "Add room"}</SubmitButton>
          {room && (
            <>
              <Link className="button me-auto" href={`/organize/${event.slug}/schedule/rooms`}>
                Cancel
              </Link>
              <ConfirmButton
                tone="danger"
                name="remove"
                value="yes"
                question={`Remove ${room.name}?`}
                consequence="Its talks go to the tray, and its own breaks are removed. The public agenda stays as it is until the next release."
              >
                Remove room
              </ConfirmButton>
            </>
          )}
        </div>
      </Form>
    </Panel>
  );
}
