// What component tests import, as "#testing". docs/develop/development.md says how to write one.

export { readCalendar } from "./calendar.ts";
export { advisedMove, engine, gameAtLastCard, sattiVerify } from "./engine.ts";
export { Phone, SITE } from "./phone.ts";
export { Player } from "./player.ts";
export { Room } from "./room.ts";
export { type Device, define, type PageWindow } from "./tab.ts";
export { Caller } from "./voice.ts";
export { begin, now, settle, skip, until, wait } from "./world.ts";
