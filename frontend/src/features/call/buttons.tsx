import { useComputed } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { wasReloaded } from "../../lib/device/address";
import { forget, load, save } from "../../lib/device/storage";
import { t } from "../../lib/i18n";
import type { Session } from "../../lib/net/session";
import { Icon } from "../../lib/ui/icon";
import { toast } from "../../lib/ui/toast";
import type { Cues } from "../../room/cues";
import { nameOf } from "../../room/members";
import { Call, type News } from "./call";
import { HEADSET, MIC, MIC_OFF, SPEAKER, SPEAKER_OFF } from "./icons";
import type { Interrupted, Switches } from "./interrupted";
import { useNewcomers } from "./newcomer";
import { CallSheet, TroubleSheet } from "./sheets";
import { type Trouble, troubleListening } from "./trouble";
import "./call.css";

/** A page that opens this soon after one in a call closed is taken for a reload. */
const RELOAD_MS = 60_000;

interface Props {
  session: Session;
  speakers: HTMLAudioElement[];
  /** Who was in the room at the tap. A call that comes back by itself has had none. */
  company?: string[];
  cues: Cues;
  onEnd: () => void;
}

function tell(news: News | "joined"): void {
  const text = t(`call.${news}`);
  toast(news === "moved" || news === "now_saath" ? text : <span class="talk-at-mic">{text}</span>);
}

function takeSwitches(room: string): Partial<Switches> | undefined {
  const last = load<Interrupted>("call");
  forget("call");
  if (last?.room !== room || Date.now() > last.until) return;
  // Someone who closed the page and then tapped the link does not expect to be heard.
  return { ...last, mic: last.mic && wasReloaded };
}

/** This phone is in the call for as long as these are drawn. */
export function CallButtons({ session, speakers, company, cues, onEnd }: Props) {
  const [call, setCall] = useState<Call>();
  const trouble = troubleListening();

  useLayoutEffect(() => {
    const room = session.state.peek()?.room ?? "";
    const before = { ...takeSwitches(room), ...(company && { company }) };
    if (trouble) return;
    const joined = new Call(session, speakers, cues, { news: tell, ended: onEnd }, before);
    const remember = () =>
      save("call", { room, until: Date.now() + RELOAD_MS, ...joined.switches } satisfies Interrupted);
    addEventListener("pagehide", remember);
    setCall(joined);
    return () => {
      removeEventListener("pagehide", remember);
      joined.hangUp();
    };
  }, [session]);

  if (trouble) return <TroubleSheet trouble={trouble} onClose={onEnd} />;
  return call ? <Buttons session={session} call={call} /> : null;
}

/** Says where this person stands, and who cannot be reached, whenever either changes. */
function useAnnouncements(session: Session, call: Call): void {
  const place = call.place.value;
  const unreachable = useComputed(() => {
    const state = session.state.value;
    const lost = state?.call?.filter(({ member }) => call.mesh.statuses.value[member] === "unreachable");
    return state && lost?.map(({ member }) => nameOf(state, member)).join(", ");
  }).value;
  useEffect(() => {
    if (place === "waiting") toast(t("call.full", { count: session.state.peek()?.call?.length ?? 0 }));
    else if (place === "inside" && !call.microphone.wanted) tell("joined");
  }, [place]);
  useEffect(() => {
    if (unreachable) toast(t("call.cannot_reach", { names: `\u2068${unreachable}\u2069` }));
  }, [unreachable]);
}

function Buttons({ session, call }: { session: Session; call: Call }) {
  const [listing, setListing] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const micButton = useRef<HTMLButtonElement>(null);
  const state = session.state.value;
  const micOn = !!call.microphone.track.value;
  const speakerOn = call.speakerOn.value;
  const place = call.place.value;
  const statuses = Object.values(call.mesh.statuses.value);
  const connected = statuses.filter((status) => status === "connected").length;
  const amiss = place === "waiting" || statuses.includes("unreachable") || statuses.includes("held");
  useAnnouncements(session, call);
  useNewcomers(state, call);
  useLayoutEffect(() => {
    // These buttons take the place of the one that was pressed.
    const { activeElement, body } = document;
    if (activeElement === body || activeElement?.matches(".talk-join")) micButton.current?.focus();
  }, []);

  async function toggleMic() {
    if (place === "waiting") setListing(true);
    else if (micOn) call.microphone.turnOff();
    else setTrouble(await call.microphone.turnOn());
  }

  return (
    <div class="talk-call" data-call={place}>
      <button
        type="button"
        name="speaker"
        class="icon-button talk-can-wait"
        aria-label={t(speakerOn ? "call.speaker_off" : "call.speaker_on")}
        onClick={() => {
          call.speakerOn.value = !speakerOn;
        }}
      >
        <Icon path={speakerOn ? SPEAKER : SPEAKER_OFF} />
      </button>
      <button type="button" name="callers" class="icon-button talk-can-wait" onClick={() => setListing(true)}>
        <Icon path={HEADSET} />
        <span class="sr-only">{t("call.title")}</span>
        <b class={amiss ? "talk-count" : "talk-count talk-fine"}>{amiss ? "!" : connected + 1}</b>
      </button>
      <button
        type="button"
        name="mic"
        class="icon-button"
        aria-label={t("call.mic")}
        aria-pressed={micOn}
        onClick={toggleMic}
        ref={micButton}
      >
        <Icon path={micOn ? MIC : MIC_OFF} />
      </button>
      {call.speakers.blocked.value && (
        <button
          type="button"
          name="hear"
          class="button primary talk-hear"
          onClick={() => call.speakers.resume()}
        >
          {t("call.tap_to_hear")}
        </button>
      )}
      {listing && state && (
        <CallSheet session={session} state={state} call={call} onClose={() => setListing(false)} />
      )}
      {trouble && <TroubleSheet trouble={trouble} onClose={() => setTrouble(null)} />}
    </div>
  );
}
