import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import { BOOK } from "../../features/book/icon";
import { SofaSwitch } from "../../features/call/sofa";
import { TimeButton } from "../../features/evening/time-button";
import { TimeSheet } from "../../features/evening/time-sheet";
import { Guide } from "../../features/guide/guide";
import { RulesEditor } from "../../features/house-rules/editor";
import { isStandard } from "../../features/house-rules/options";
import { RulesSummary } from "../../features/house-rules/summary";
import { CopyLink, Invite, QrCode } from "../../features/invite/invite";
import { CallNote } from "../../features/privacy/note";
import { PrivacyPage } from "../../features/privacy/page";
import { LastRoundTile } from "../../features/recap/tile";
import { SettingsPage } from "../../features/settings/settings";
import { type Key, t } from "../../lib/i18n";
import { Button, Link } from "../../lib/ui/button";
import { LINK } from "../../lib/ui/icon";
import { Sheet } from "../../lib/ui/sheet";
import type { RoomProps } from "../../room/slots";
import { Hosting } from "./hosting";
import { Leaving } from "./leaving";
import { MoveSeat } from "./move-seat";
import { MyProfile } from "./my-profile";
import { Owning } from "./owning";
import { People } from "./people";
import { SamePerson } from "./same-person";
import "./menu.css";

function TvLink({ state }: RoomProps) {
  const link = `${location.origin}/?tv=${state.room}`;
  return (
    <>
      <p>{t("menu.tv_how")}</p>
      <QrCode link={link} />
      <a class="button quiet" href={link} target="_blank" rel="noreferrer">
        {link}
      </a>
      <CopyLink link={link} />
    </>
  );
}

const TILES = {
  people: "M9 4a3.5 3.5 0 1 0 .01 0M2 20q0-6 7-6t7 6M16 5a3 3 0 0 1 0 6M19 14q3 2 3 6",
  profile: "M12 2a10 10 0 1 0 .01 0M9 9v1M15 9v1M8 14.5q4 4 8 0",
  book: BOOK,
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  how_to_play: "M12 2a10 10 0 1 0 .01 0M9 9a3 3 0 1 1 4.5 2.6Q12 12.4 12 14M12 17.5v.1",
  invite: LINK,
  tv: "M3 5h18v12H3zM8 21h8",
  move_seat: "M14 8V3H4v18h10v-5M10 12h11M18 9l3 3-3 3",
};
type Tile = keyof typeof TILES;
type Page = Exclude<Tile, "book"> | "same_person" | "own_room";
const OFFLINE_TILES: Tile[] = ["people", "profile", "settings", "how_to_play"];

const TITLES: Record<Page | Tile, Key> = {
  people: "heading.people",
  profile: "menu.profile",
  book: "common.book",
  settings: "common.settings",
  how_to_play: "common.how_to_play",
  invite: "menu.invite",
  tv: "menu.tv",
  move_seat: "menu.move_seat",
  same_person: "menu.same_person",
  own_room: "menu.own_room",
};

interface Props extends RoomProps {
  extra?: ComponentChildren;
  /** It comes with the scores, in another bundle. */
  Book: ComponentType<RoomProps & { onClose: () => void }>;
  onClose: () => void;
}

export function Menu({ session, state, extra, Book, onClose }: Props) {
  const room = { session, state };
  const [open, setOpen] = useState<Page | "book" | "house_rules">();
  if (open === "house_rules") return <RulesEditor session={session} onClose={onClose} />;
  if (open === "book") return <Book {...room} onClose={onClose} />;
  if (open) {
    const pages: Record<Page, ComponentChildren> = {
      people: <People {...room} onSamePerson={() => setOpen("same_person")} />,
      profile: <MyProfile {...room} onDone={onClose} />,
      settings: <SettingsPage />,
      how_to_play: <Guide rules={state.rules} />,
      invite: (
        <>
          <TimeButton {...room} TimeSheet={TimeSheet} />
          <Invite state={state} withQr />
        </>
      ),
      tv: <TvLink {...room} />,
      move_seat: <MoveSeat {...room} />,
      same_person: <SamePerson {...room} />,
      own_room: <Owning {...room} onDone={onClose} />,
    };
    return (
      <Sheet key={open} title={t(TITLES[open])} onClose={onClose}>
        {pages[open]}
      </Sheet>
    );
  }
  const tiles = session.online ? (Object.keys(TILES) as Tile[]) : OFFLINE_TILES;
  return (
    <Sheet title={state.title ? <bdi>{state.title}</bdi> : t("common.menu")} onClose={onClose}>
      <div class="menu-tiles">
        <LastRoundTile {...room} onOpen={onClose} />
        {tiles.map((name) => (
          <Button key={name} name={name} icon={TILES[name]} onClick={() => setOpen(name)}>
            {t(TITLES[name])}
          </Button>
        ))}
      </div>
      {state.you === state.host && <Hosting {...room} onDone={onClose} onOpen={setOpen} />}
      {!isStandard(state.rules) && <RulesSummary session={session} />}
      {session.online && <SofaSwitch {...room} />}
      {state.mode === "door" && <CallNote PrivacyPage={PrivacyPage} />}
      <div class="button-row menu-parted">
        {extra}
        {session.online && <Leaving {...room} onDone={onClose} />}
        <Link to="/">{t("common.home")}</Link>
      </div>
    </Sheet>
  );
}
