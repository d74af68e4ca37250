// Posting first tries to this browser's rooms, and reading their boards. Neither joins a room.

import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { keepTrying } from "../../lib/device/retry";
import { SocketTransport } from "../../lib/net/socket";
import type { Command, DailyBoard, ErrorCode, ErrorReply } from "../../lib/protocol";
import { type KnownRoom, knownRooms } from "../../room/memory";
import { openDays } from "./days";
import { agreed, notePosted, triedOn } from "./tries";

const PATIENCE_MS = 15_000;
const PASSING: ErrorCode[] = ["try_again", "slow_down"];

/** Each room's board as it was last sent, or else why there is none. */
export const boards = signal<Record<string, DailyBoard | "unreachable" | "refused" | undefined>>({});
/** Refused posts wait for the next visit, by when a wrong clock or a removal may have been put right. */
const refused = signal<string[]>([]);

export const myRooms = () => knownRooms().filter((room) => room.inside);

/** One message on a connection of its own. It gives nothing if it is worth sending again. */
function ask(room: string, command: Command): Promise<DailyBoard | ErrorReply | undefined> {
  return new Promise((resolve) => {
    const socket = new SocketTransport();
    const timer = setTimeout(() => end(), PATIENCE_MS);
    function end(reply?: DailyBoard | ErrorReply): void {
      clearTimeout(timer);
      socket.close();
      if (reply?.type === "daily") boards.value = { ...boards.peek(), [room]: reply };
      resolve(reply);
    }
    socket.open({
      opened: () => socket.send({ ...command, room }),
      received: (reply) =>
        end(
          reply.type === "daily" || (reply.type === "error" && !PASSING.includes(reply.code))
            ? reply
            : undefined,
        ),
      closed: end,
    });
  });
}

/** The rooms that are still to get that day's first try. */
export function awaiting(day: string): KnownRoom[] {
  const { cards, posted = [] } = triedOn(day);
  if (!cards || !openDays().includes(day)) return [];
  return myRooms().filter(({ code }) => !posted.includes(code) && !refused.value.includes(day + code));
}

let posting = false;

async function postAll(): Promise<void> {
  if (posting) return;
  posting = true;
  for (const day of openDays())
    for (const { code, token } of awaiting(day)) {
      const { cards } = triedOn(day);
      const reply = agreed() && cards && (await ask(code, { action: "postDaily", token, day, cards }));
      if (reply && reply.type === "daily") notePosted(day, code);
      else if (reply) refused.value = [...refused.peek(), day + code];
    }
  posting = false;
}

/** From now on, posts each first try as soon as the network allows, to rooms that are joined later too. */
export function keepPosting(): () => void {
  return effect(() => {
    if (!agreed() || !openDays().some((day) => triedOn(day).cards)) return;
    queueMicrotask(postAll);
    return keepTrying(postAll);
  });
}

/** Resolves to whether the room answered. */
async function read({ code, token }: KnownRoom): Promise<boolean> {
  const reply = await ask(code, { action: "dailyBoard", token });
  if (reply?.type === "error") boards.value = { ...boards.peek(), [code]: "refused" };
  else if (!reply) boards.value = { ...boards.peek(), [code]: boards.peek()[code] ?? "unreachable" };
  return !!reply;
}

/** Reads these rooms' boards, and again on a new day or on coming back to the page. */
export function useBoards(rooms: KnownRoom[], day: string): void {
  useEffect(() => {
    const unread = new Set<KnownRoom>();
    async function attempt(room: KnownRoom): Promise<void> {
      unread.delete(room);
      if (!(await read(room))) unread.add(room);
    }
    const readAll = () => document.hidden || rooms.map(attempt);
    readAll();
    const stopTrying = keepTrying(() => document.hidden || [...unread].map(attempt));
    document.addEventListener("visibilitychange", readAll);
    return () => {
      stopTrying();
      document.removeEventListener("visibilitychange", readAll);
    };
  }, [rooms.map((room) => room.code).join(), day]);
}
