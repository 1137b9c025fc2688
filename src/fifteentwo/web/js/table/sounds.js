// The small noises of cards and pegs, made from filtered noise when sound is on.
import { settings } from "../core/settings.js";
import { onTapWithSound } from "../core/sound-on.js";

/** @type {Record<string, {pitch: number, seconds: number, times?: number} | undefined>} */
const NOISES = {
  cut: { pitch: 2200, seconds: 0.12 },
  dealt: { pitch: 3000, seconds: 0.06, times: 6 },
  discarded: { pitch: 1800, seconds: 0.12 },
  starter: { pitch: 2600, seconds: 0.08 },
  laid: { pitch: 2200, seconds: 0.07 },
  pegged: { pitch: 900, seconds: 0.03, times: 2 },
  time_low: { pitch: 1400, seconds: 0.04, times: 4 },
};
const APART_SECONDS = 0.11;
const LOUDNESS = 0.5;

/** @type {AudioContext | undefined} */
let audio;
onTapWithSound(() => {
  audio ??= new AudioContext();
  audio.resume();
});

/** @param {{kind: import("../api/types.js").TableEvent["kind"] | "time_low"}} event */
export function playSound({ kind }) {
  const noise = NOISES[kind];
  if (!noise || !settings.sound || settings.pace === "instant") return;
  // Until the first tap a browser plays nothing, and would then play every queued sound.
  if (audio?.state !== "running") return;
  const { sampleRate, currentTime, destination } = audio;
  const length = Math.round(noise.seconds * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate });
  const fading = (/** @type {number} */ n) => LOUDNESS * (1 - n / length) ** 3;
  buffer.copyToChannel(
    Float32Array.from({ length }, (_, n) => (2 * Math.random() - 1) * fading(n)),
    0,
  );
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: noise.pitch });
  filter.connect(destination);
  for (let n = 0; n < (noise.times ?? 1); n += 1) {
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(filter);
    source.start(currentTime + n * APART_SECONDS);
  }
}
