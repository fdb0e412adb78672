/** MP3 decoders put a varying stretch of silence first, never more than this. */
const MAX_LEAD_SECONDS = 0.06;
const ONSET_SHARE_OF_PEAK = 0.05;
const KEPT_BEFORE_ONSET_SECONDS = 0.001;

const LOOP_START_SECONDS = 1;
/** The encoder pads the end of a file, so the loop turns back before it. */
const LOOP_END_MARGIN_SECONDS = 0.15;
const CROSSFADE_SECONDS = 0.4;
/** Longer than one period of the lowest note. */
const PHASE_SEARCH_SECONDS = 0.04;
const PHASE_WINDOW = 4096;

export interface Loop {
  startSeconds: number;
  endSeconds: number;
}

/** The sound from its onset, so that it can be scheduled for the exact moment it should be heard. */
export function trimLead(samples: Float32Array, sampleRate: number): Float32Array {
  const lead = samples.subarray(0, Math.round(MAX_LEAD_SECONDS * sampleRate));
  const peak = lead.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const onset = lead.findIndex((value) => Math.abs(value) > peak * ONSET_SHARE_OF_PEAK);
  return samples.subarray(Math.max(0, onset - Math.round(KEPT_BEFORE_ONSET_SECONDS * sampleRate)));
}

/** Blends the end of a held tone into an earlier stretch, in place, so that it can repeat without a seam. */
export function makeLoop(samples: Float32Array, sampleRate: number): Loop | undefined {
  const end = samples.length - Math.round(LOOP_END_MARGIN_SECONDS * sampleRate);
  const fade = Math.round(CROSSFADE_SECONDS * sampleRate);
  const earliest = Math.round(LOOP_START_SECONDS * sampleRate);
  if (end - fade <= earliest + PHASE_SEARCH_SECONDS * sampleRate) return undefined;

  // Stretches that are out of phase would cancel halfway through the blend.
  const middle = Math.round(fade / 2 + PHASE_WINDOW / 2);
  let [start, best] = [earliest, -Infinity];
  for (let candidate = earliest; candidate < earliest + PHASE_SEARCH_SECONDS * sampleRate; candidate++) {
    const match = product(samples, candidate - middle, end - middle, PHASE_WINDOW, 3);
    if (match > best) [start, best] = [candidate, match];
  }

  const [from, to] = [end - fade, start - fade];
  const energy = Math.sqrt(product(samples, from, from, fade) * product(samples, to, to, fade));
  const likeness = energy > 0 ? Math.max(0, product(samples, from, to, fade) / energy) : 1;
  for (let i = 0; i < fade; i++) {
    const share = i / fade;
    // Like signals add in amplitude and unlike ones in power; this keeps the loudness either way.
    const loudness = Math.sqrt(1 - 2 * (1 - likeness) * share * (1 - share));
    samples[from + i] = ((samples[from + i] ?? 0) * (1 - share) + (samples[to + i] ?? 0) * share) / loudness;
  }
  return { startSeconds: start / sampleRate, endSeconds: end / sampleRate };
}

function product(samples: Float32Array, a: number, b: number, length: number, step = 1): number {
  let total = 0;
  for (let i = 0; i < length; i += step) total += (samples[a + i] as number) * (samples[b + i] as number);
  return total;
}
