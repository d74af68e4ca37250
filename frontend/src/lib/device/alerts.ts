import { signal } from "@preact/signals";
import { settings } from "./settings";

/** Set while this phone sits beside one that is in the call. */
export const hushed = signal(false);
/** Set while another tab makes the sounds for this room. */
export const secondTab = signal(false);

const TURN_CHIME_MS = 1000;

let audio: AudioContext | undefined;

/** Browsers start sound only from a tap or a key, so each one readies it for the next turn. */
function unlockSound(): void {
  const { sound, tableSounds } = settings.peek();
  if (!(sound || tableSounds) || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, unlockSound);

/** Readies the alerts of a page that was reloaded. Says whether any must wait for a tap. */
export function alertsNeedTap(): boolean {
  const { sound, vibration } = settings.peek();
  unlockSound();
  const untouched = navigator.userActivation?.hasBeenActive === false;
  return untouched && (sound || (vibration && "vibrate" in navigator));
}

/** Where to play a sound, if this phone may make one now. */
export const speaker = () =>
  !hushed.peek() && !secondTab.peek() && audio?.state === "running" ? audio : undefined;

/** An iPhone's silent switch mutes all but playback, which in turn pauses music and shuts the microphone. */
function setAudioSession(type: "auto" | "playback"): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

let microphoneWanted = false;

/** Call it before asking for the microphone, and after letting go of it. */
export function wantMicrophone(wanted: boolean): void {
  microphoneWanted = wanted;
  setAudioSession("auto");
}

/** Rings a small bell once for each pitch, in hertz. */
export function chime(pitches: number[], level = 0.2): void {
  const audio = speaker();
  if (!settings.peek().sound || !audio) return;
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(level, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

/** Announces a turn in each way that is switched on. Returns a function to call when the turn ends. */
export function announceTurn(words: string): () => void {
  const { sound, vibration, tabTitle } = settings.peek();
  const title = document.title;
  // An iPhone cannot vibrate, so this one chime gets past the switch. With the microphone on, all sound does.
  if (sound && speaker() && !microphoneWanted) {
    setAudioSession("playback");
    setTimeout(setAudioSession, TURN_CHIME_MS, "auto");
  }
  chime([587, 880]);
  // Chromium logs an error for a vibration before the first tap.
  if (vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([90, 60, 90]);
  if (tabTitle) document.title = `● ${words}`;
  return () => {
    document.title = title;
  };
}

let awakeFor = 0;
let lock: WakeLockSentinel | undefined;

/**
 * An iPhone grants a page its first lock only on a tap, and a guest's table opens with none. So the first tap
 * takes a lock even if it is not needed yet, and lets go of it at once.
 */
async function holdScreen(): Promise<void> {
  if (document.hidden || (lock && (!awakeFor || !lock.released))) return;
  const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (!granted) return;
  // Two requests may have crossed.
  void lock?.release();
  lock = granted;
  if (!awakeFor) void lock.release();
}

addEventListener("click", holdScreen);
// The browser drops the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", holdScreen);

/** Keeps the screen on, where the browser can. Returns a function that lets it sleep again. */
export function keepAwake(): () => void {
  awakeFor++;
  void holdScreen();
  return () => {
    if (!--awakeFor) void lock?.release();
  };
}
