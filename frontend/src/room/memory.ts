import { load, save } from "../lib/device/storage";
import { COLOURS, type Colour, FACES, type Face, type WhenView } from "../lib/protocol";

const ROOMS_KEPT = 30;

export interface Profile {
  name: string;
  colour: Colour;
  /** "" is the choice to have none, which takes off one that a room has. */
  face?: Face | "";
}

/** This browser's place in one room. */
export interface KnownRoom extends Profile {
  code: string;
  title?: string;
  /** As it was at the last visit. */
  when?: WhenView;
  token: string;
  /** False until the server lets us in, and after leaving or removal. The token is kept: it is who we were. */
  inside: boolean;
  /** Some of the other people there, to know the room by. */
  others: string[];
  /** The last request to be one of the room's people, and when it lapses on this device's clock. */
  asked?: { member: string; until: number };
}

function isProfile(value: Partial<Profile> | undefined): value is Profile {
  return typeof value?.name === "string" && COLOURS.includes(value.colour as Colour);
}

export function savedProfile(): Profile {
  const saved = load<Partial<Profile>>("profile");
  return isProfile(saved)
    ? { ...saved, face: [...FACES, "" as const].find((face) => face === saved.face) }
    : { name: "", colour: COLOURS[Math.floor(Math.random() * COLOURS.length)] ?? "teal" };
}

export function saveProfile(profile: Profile): void {
  save("profile", profile);
}

/** The latest first. */
export function knownRooms(): KnownRoom[] {
  const saved = load<KnownRoom[]>("rooms");
  const whole = (room: KnownRoom) =>
    isProfile(room) &&
    typeof room.code === "string" &&
    typeof room.token === "string" &&
    Array.isArray(room.others);
  return Array.isArray(saved) ? saved.filter(whole) : [];
}

export function knownRoom(code: string): KnownRoom | undefined {
  return knownRooms().find((room) => room.code === code);
}

const roomsBut = (code: string) => knownRooms().filter((room) => room.code !== code);

export function rememberRoom(room: KnownRoom): void {
  save("rooms", [room, ...roomsBut(room.code)].slice(0, ROOMS_KEPT));
}

export function forgetRoom(code: string): void {
  save("rooms", roomsBut(code));
}
