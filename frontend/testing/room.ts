// A room of players with no pages, any of whom can also be shown on a phone.
import type { Colour } from "../src/lib/protocol.ts";
import { Phone, SITE } from "./phone.ts";
import { type Fields, Player } from "./player.ts";
import { until, wait } from "./world.ts";

const PEOPLE: [string, Colour][] = [
  ["Asha", "teal"],
  ["Dadi", "pink"],
  ["Ravi", "orange"],
  ["मीरा", "purple"],
  ["Venkataraghavan Iyengar", "blue"],
  ["હેતલ", "yellow"],
  ["Ravi", "green"],
  ["Kabir 🏏", "red"],
];
/** For this long the last card stays on show, before the scores. */
const LAST_CARD_SECONDS = 1;

export class Room {
  readonly players: Player[] = [];

  /** Of so many people, or of these names, with no turn timer unless the rules give one. The first is host. */
  static async of(people: number | string[] = 3, options: Fields<"create"> = {}): Promise<Room> {
    const room = new Room();
    const [first, ...others] = Array.isArray(people) ? people : Array<undefined>(people).fill(undefined);
    await room.#newPlayer(first).create({ ...options, rules: { turn_seconds: 0, ...options.rules } });
    for (const name of others) await room.add(name);
    return room;
  }

  get host(): Player {
    return this.player(0);
  }

  get code(): string {
    return this.host.room;
  }

  get link(): string {
    return `${SITE}/?room=${this.code}`;
  }

  /** By order of arrival, name or member id. */
  player(which: number | string | undefined): Player {
    const found = this.players.find((each, index) => [index, each.name, each.id].includes(which ?? -1));
    if (!found) throw new Error(`No player ${which}`);
    return found;
  }

  /** Whose turn follows that player's. */
  after({ id, round: { players } }: Player): Player {
    return this.player(players[(players.indexOf(id) + 1) % players.length]);
  }

  add(name?: string, fields: Fields<"join"> = {}): Promise<Player> {
    return this.#newPlayer(name).join(this.code, fields);
  }

  /** Opens the room on a phone that remembers being that player. */
  show(player: Player, phone = new Phone()): Promise<Phone> {
    return phone
      .store("rooms", [{ code: this.code, ...player.identity, inside: true, others: [] }])
      .open(this.link);
  }

  /** Gives the player who moves first. */
  async deal(): Promise<Player> {
    await this.host.do("start");
    return this.playUntil(() => true);
  }

  /** Waits for bots and the timer until one of these can move. Gives nobody once their tables are over. */
  async mover(among = this.players): Promise<Player | undefined> {
    const playing = () =>
      among.filter(
        ({ connected, state }) => connected && state.phase === "playing" && state.round?.hand.length,
      );
    const mover = () => playing().find(({ round }) => round.legal.length);
    if (!mover()) await until(() => mover() || !playing().length);
    return mover();
  }

  /** Gives the first mover of whom it is true. If the round ends first, try another seed. */
  async playUntil(reached: (mover: Player) => unknown): Promise<Player> {
    for (let mover = await this.mover(); mover; mover = await this.mover()) {
      if (reached(mover)) return mover;
      await mover.play();
    }
    throw new Error(`The round ended before ${reached}`);
  }

  /** Plays these players' tables out, and waits for the scores to show. */
  async finish(among = this.players): Promise<void> {
    for (let mover = await this.mover(among); mover; mover = await this.mover(among)) await mover.play();
    await wait(LAST_CARD_SECONDS);
  }

  /** The same, with that page closed meanwhile, since drawing each move is most of the cost. */
  async finishUnseen(phone: Phone): Promise<void> {
    const { url } = phone;
    await phone.close();
    await this.finish();
    await phone.open(url);
  }

  async playRound(): Promise<void> {
    await this.host.do("start");
    await this.finish();
  }

  #newPlayer(name?: string): Player {
    const count = this.players.length;
    const player = new Player(name ?? PEOPLE[count]?.[0] ?? `Cousin ${count + 1}`, PEOPLE[count % 8]?.[1]);
    this.players.push(player);
    return player;
  }
}
