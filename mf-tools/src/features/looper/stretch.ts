import { addSound, FRAME_SAMPLES, type Spectrum, spectrumAt } from './spectrum';
import { positionAfter, type Take } from './take';
import type { Track } from './track';
import { BINS, type Turns, turnPhases } from './turn-phases';

/** All that the next chunk depends on. It is never changed, so playback can go back to it with other settings. */
export interface StretchState {
  /** Where in the recording the next chunk begins, in seconds. */
  position: number;
  previous: Spectrum;
  turns: Turns;
  /** What earlier frames add to the next chunk. */
  overlap: Float32Array;
}

const FRAMES_IN_A_CHUNK = 4;
const HOP_SAMPLES = FRAME_SAMPLES / 4;
export const CHUNK_SAMPLES = FRAMES_IN_A_CHUNK * HOP_SAMPLES;
/** Four overlapping frames, each windowed twice, add up to this. */
const OVERLAP_GAIN = 1.5;
/** Turning the phases raises the peaks of a loud recording. */
const HEADROOM = 0.8;

/**
 * The next piece of a track at the take's speed and pitch, by a phase vocoder with locked phases. A frame may come
 * from anywhere in the recording, so the seam of a loop is joined like any other two frames.
 */
export function stretchChunk(
  track: Track,
  take: Take,
  state: StretchState,
): { channels: Float32Array<ArrayBuffer>[]; next: StretchState } {
  const { sampleRate } = track;
  const step = 2 ** (take.semitones / 12);
  const isAltered = take.speedPercent !== 100 || take.semitones !== 0;
  const output = new Float32Array(2 * (CHUNK_SAMPLES + FRAME_SAMPLES));
  output.set(state.overlap);
  let { previous, turns } = state;

  for (let offset = 0; offset < CHUNK_SAMPLES; offset += HOP_SAMPLES) {
    const centre = Math.round(
      sampleRate * positionAfter(state.position, (offset + FRAME_SAMPLES / 2) / sampleRate, take),
    );
    const current = spectrumAt(track, centre, step);
    const turned = turnPhases(
      { current, previous, natural: spectrumAt(track, centre - step * HOP_SAMPLES, step) },
      turns,
    );
    addSound(turned.spectrum, (isAltered ? HEADROOM : 1) / OVERLAP_GAIN, output, offset);
    previous = current;
    turns = turned.turns;
  }

  const channels = [0, 1].map((side) => {
    const channel = new Float32Array(CHUNK_SAMPLES);
    for (let i = 0; i < CHUNK_SAMPLES; i++) channel[i] = output[2 * i + side] as number;
    return channel;
  });
  const position = positionAfter(state.position, CHUNK_SAMPLES / sampleRate, take);
  return { channels, next: { position, previous, turns, overlap: output.subarray(2 * CHUNK_SAMPLES) } };
}

/** Runs up to `position`, so that the first chunk has its full level at once. */
export function startStretch(track: Track, take: Take, position: number): StretchState {
  const silence: StretchState = {
    position: positionAfter(position, -CHUNK_SAMPLES / track.sampleRate, take),
    previous: new Float32Array(2 * FRAME_SAMPLES),
    turns: new Float32Array(BINS),
    overlap: new Float32Array(0),
  };
  return stretchChunk(track, take, silence).next;
}
