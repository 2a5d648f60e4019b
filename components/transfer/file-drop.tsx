import clsx from "clsx";
import { FileUp } from "lucide-react";
import { type ReactNode, useState } from "react";

/** The input itself covers the area, so that the browser handles both the click and the drop. */
export function FileDrop({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const [over, setOver] = useState(false);
  return (
    <div
      className={clsx(
        "relative rounded-xl border border-dashed border-edge px-6 py-8 text-center outline-offset-2 outline-accent hover:bg-sunken has-focus-visible:outline-2",
        over && "bg-accent-soft",
      )}
    >
      <FileUp aria-hidden className="mx-auto mb-2 size-7 text-accent" />
      <label htmlFor="import-file" className="font-medium">
        Choose a file, or drop it here
      </label>
      <p id="import-formats" className="mx-auto mt-1 max-w-lg text-sm text-balance text-muted">
        From pretalx, Sessionize, frab, pentabarf or PaperCall, or any CSV or Excel sheet, such as a Google Form&apos;s
        answers. Up to 50 MB. You see a preview first.
      </p>
      <input
        id="import-file"
        type="file"
        aria-describedby="import-formats"
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => target.files?.[0] && onFile(target.files[0])}
      />
    </div>
  );
}
