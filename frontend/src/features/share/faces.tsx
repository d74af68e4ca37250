import { render } from "preact";
import { BotFace } from "../../room/faces/bot";
import { FamilyFace } from "../../room/faces/family";
import type { PosterRow } from "./poster";

/** A row's face as an image that a canvas can draw, if it has one. */
export async function faceImage({ face, bot }: PosterRow): Promise<HTMLImageElement | undefined> {
  const holder = document.createElement("div");
  render(bot ? <BotFace name={bot} /> : face && <FamilyFace face={face} />, holder);
  const drawing = holder.firstElementChild;
  if (!drawing) return;
  // Firefox draws no SVG that lacks a size of its own.
  for (const side of ["width", "height"]) drawing.setAttribute(side, "256");
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();
  return image;
}
