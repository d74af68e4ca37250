import { signal } from "@preact/signals";
import { wantMicrophone } from "../../lib/device/alerts";
import { SPEECH_LEVEL } from "./link";
import { type Trouble, troubleSpeaking } from "./trouble";

const FOR_SPEECH = { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 };

interface Events {
  /** Unplugged, or its permission was taken back. */
  lost(): void;
  /** A phone call that had the microphone has given it back. */
  returned(): void;
}

/** The device is held only while the microphone is on, so the browser's own light tells the truth. */
export class Microphone {
  readonly track = signal<MediaStreamTrack | null>(null);
  /** It is on, or the browser is being asked for it. */
  wanted = false;
  private requests = 0;
  private meter?: AnalyserNode;

  constructor(private readonly events: Events) {}

  async turnOn(): Promise<Trouble | null> {
    const request = ++this.requests;
    this.wanted = true;
    wantMicrophone(true);
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: FOR_SPEECH });
      // The call may have ended while the browser was asking.
      if (request === this.requests) this.hold(stream);
      else for (const track of stream.getTracks()) track.stop();
      return null;
    } catch (error) {
      if (request !== this.requests) return null;
      this.turnOff();
      return troubleSpeaking(error);
    }
  }

  turnOff(): void {
    this.requests++;
    this.wanted = false;
    wantMicrophone(false);
    void (this.meter?.context as AudioContext | undefined)?.close();
    this.meter = undefined;
    this.track.peek()?.stop();
    this.track.value = null;
  }

  hearsSpeech(): boolean {
    if (!this.meter) return false;
    const samples = new Float32Array(this.meter.fftSize);
    this.meter.getFloatTimeDomainData(samples);
    return Math.hypot(...samples) / Math.sqrt(samples.length) > SPEECH_LEVEL;
  }

  private hold(stream: MediaStream): void {
    const [track] = stream.getAudioTracks();
    if (!track) return;
    track.onunmute = this.events.returned;
    track.onended = () => {
      this.turnOff();
      this.events.lost();
    };
    this.track.value = track;
    const context = new AudioContext();
    this.meter = new AnalyserNode(context, { fftSize: 8192 });
    context.createMediaStreamSource(stream).connect(this.meter);
  }
}
