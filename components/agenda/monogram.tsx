import type { ReactNode } from "react";
import { HUES } from "@/lib/agenda/agenda";
import "./agenda.css";

/** Stands where other agendas have a photo. */
export function Monogram({ name }: { name: string }): ReactNode {
  const [first = "", ...others] = name.match(/(?<![\p{L}\p{M}\p{N}'’])[\p{L}\p{N}]/gu) ?? [];
  return (
    <span aria-hidden className="monogram" data-hue={name.length % HUES}>
      {first + (others.at(-1) ?? "")}
    </span>
  );
}
