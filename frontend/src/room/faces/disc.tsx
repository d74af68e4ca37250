import type { ComponentChildren } from "preact";
import type { Colour, Face } from "../../lib/protocol";
import { FamilyFace } from "./family";

interface Props {
  colour: Colour;
  face?: Face | "" | false;
  /** More class names. */
  look?: string | false;
  /** What a face covers once it has come, such as a letter, and any badges. */
  children?: ComponentChildren;
}

/** A coloured disc, `--avatar` wide. It is decoration: put the name beside it. */
export function Disc({ colour, face, look, children }: Props) {
  return (
    <span class={`avatar colour-${colour} ${look || ""}`} aria-hidden="true">
      {face && <FamilyFace face={face} />}
      {children}
    </span>
  );
}
