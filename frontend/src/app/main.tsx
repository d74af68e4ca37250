import "../lib/ui/tokens.css";
import "../lib/ui/base.css";
import { render } from "preact";
import { useEffect } from "preact/hooks";
import { LoadingScreen } from "../features/doorway/doorway";
import { isInstalled } from "../features/updates/installed";
import { address } from "../lib/device/address";
import { load } from "../lib/device/storage";
import { firstWords } from "../lib/i18n";
import { bundle } from "../lib/ui/bundle";
import { keepFocus } from "../lib/ui/focus";
import { guardTaps } from "../lib/ui/tap-guard";
import { Notices } from "../lib/ui/toast";
import { outlastTranslators } from "../lib/ui/translators";
import { roomCode } from "../room/code";
import { applyAppearance } from "./appearance";
import { Visit } from "./online/visit";
import { roundBundle } from "./shell/bundles";

const home = bundle("home", () => import("../screens/home/screen"));
const Home = home.part("Home", LoadingScreen);
const Offline = bundle("offline", () => import("./play")).part("OfflineScreen", LoadingScreen);
const Tv = bundle("tv", () => import("./tv/screen")).part("TvScreen", LoadingScreen);
const ROUND_PAGES = {
  Guide: roundBundle.part("Guide"),
  Settings: roundBundle.part("SettingsPage"),
  Privacy: roundBundle.part("PrivacyPage"),
};
const useDailyTiles = (wanted: boolean) => roundBundle.useParts(wanted)?.DailyTiles;

function screen() {
  const [room, tv, play] = ["room", "tv", "play"].map((name) => address.value.searchParams.get(name));
  if (room) return <Visit key={roomCode(room)} code={roomCode(room)} typed={room} />;
  if (tv) return <Tv key={tv} room={roomCode(tv) ?? tv} />;
  if (play) return <Offline play={play} />;
  return <Home {...ROUND_PAGES} useDaily={useDailyTiles} />;
}

function App() {
  // An installed page looks out for new releases. Its files cost no download. A daily deal may be waiting to be posted.
  const { follow, keepPosting } = roundBundle.useParts(isInstalled() || !!load("daily")) ?? {};
  useEffect(() => keepPosting?.(), [keepPosting]);
  useEffect(() => void (isInstalled() && follow?.()), [follow]);
  return (
    <>
      {screen()}
      <Notices />
    </>
  );
}

applyAppearance();
guardTaps();
keepFocus();
outlastTranslators();
// A browser's own Share button may prefer this to the address.
address.subscribe(({ origin, search }) =>
  document.querySelector('[property="og:url"]')?.setAttribute("content", `${origin}/${search}`),
);
if (!location.search) void home.fetch();
void firstWords().then(() => {
  document.querySelector(".splash")?.remove();
  render(<App />, document.body);
});
