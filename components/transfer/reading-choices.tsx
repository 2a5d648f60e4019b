import type { ChangeEvent, ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import type { ImportReport } from "@/lib/transfer/report";
import type { DateOrder } from "@/lib/transfer/values/calendar-date";
import type { Upload } from "./send-upload";

interface ReadingChoicesProps {
  report: ImportReport;
  upload: Upload;
  onChoice: (choices: Upload["choices"]) => void;
  onSpeakers: (file: File | undefined) => void;
}

const DATE_ORDERS = [
  { value: "", label: "Choose…" },
  { value: "day-first", label: "Day first: 03/04 is 3 April" },
  { value: "month-first", label: "Month first: 03/04 is 4 March" },
];

const asOptions = (names: string[]) => names.map((name) => ({ value: name, label: name }));

/** The questions that this file leaves open, and no others. */
export function ReadingChoices({ report, upload, onChoice, onSpeakers }: ReadingChoicesProps): ReactNode {
  const { assumedZone, table, problems, format } = report;
  const asksOrder = upload.choices.dateOrder || problems.some(({ question }) => question === "dateOrder");
  return (
    <>
      <div className="grid gap-4 empty:hidden sm:grid-cols-2">
        {table && table.sheets.length > 1 && (
          <Field
            name="sheet"
            label="Sheet"
            options={asOptions(table.sheets)}
            defaultValue={table.sheet}
            onChange={({ target }) => onChoice({ sheet: target.value, columns: undefined })}
          />
        )}
        {assumedZone && (
          <Field
            name="timeZone"
            label="Time zone of the file"
            hint="The file gives times without a zone. Check that this is the right one."
            options={asOptions([...new Set([assumedZone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort())}
            defaultValue={assumedZone}
            onChange={({ target }) => onChoice({ timeZone: target.value })}
          />
        )}
        {asksOrder && (
          <Field
            name="dateOrder"
            label="Order of day and month"
            options={DATE_ORDERS}
            onChange={({ target }) => onChoice({ dateOrder: (target.value as DateOrder) || undefined })}
          />
        )}
      </div>
      {format !== "Stagedoor JSON" && (
        <Disclosure label="Add addresses from a list of speakers" open={/^pretalx (CSV|JSON list)/.test(format)}>
          <Field
            name="speakers"
            type="file"
            label="Speaker file"
            hint="Optional. pretalx, for one, exports mail addresses and biographies in a file of their own."
            className="max-w-xl"
            onChange={({ target }: ChangeEvent<HTMLInputElement>) => onSpeakers(target.files?.[0])}
          />
        </Disclosure>
      )}
    </>
  );
}
