import { type Instrument, PIANO } from '../theory';
import { START_DELAY_SECONDS, TICK_MS } from './live-run';
import type { AudioOutput } from './output';
import type { PlaybackSettings } from './playback';
import { createSampler, RELEASE_SECONDS } from './sampler';
import type { Timed } from './scheduler';
import { loadSound } from './sound-bank';
import { Speakers } from './speakers';

export interface SimpleNote extends Timed {
  midi: number;
  /** 1 to 127. */
  velocity?: number;
}

export interface PlayNotesOptions extends Partial<Pick<PlaybackSettings, 'instrument' | 'a4Hz' | 'volume' | 'bank'>> {
  /** False lets others go on sounding, as the keys of a piano must. */
  exclusive?: boolean;
}

export interface NotesPlayback {
  /** The samples have loaded and the notes are on their way, or it was stopped first. A failure shows in `done`. */
  started: Promise<void>;
  /** Settles once the last note has died away. It rejects if the samples do not load. */
  done: Promise<'ended' | 'stopped'>;
  /** Seconds heard so far. */
  elapsed(): number;
  stop(): void;
}

const DEFAULT_VELOCITY = 96;

/** Sounds a few notes or chords. Call it from a tap or key press, or the browser keeps the sound off. */
export function playNotes(
  output: AudioOutput,
  notes: readonly SimpleNote[],
  options: PlayNotesOptions = {},
): NotesPlayback {
  const { instrument = PIANO, a4Hz, volume, bank, exclusive = true } = options;
  const seconds = Math.max(0, ...notes.map(({ startSeconds, durationSeconds }) => startSeconds + durationSeconds));
  let playing: { speakers: Speakers; from: number } | undefined;
  let timer: ReturnType<typeof setInterval> | undefined;
  let isOver = false;
  let settle: (outcome: 'ended' | 'stopped' | Promise<never>) => void;
  const done = new Promise<'ended' | 'stopped'>((resolve) => {
    settle = resolve;
  });
  const elapsed = (): number => (playing ? Math.max(0, playing.speakers.heardTime() - playing.from) : 0);

  function finish(outcome: 'ended' | 'stopped' | Error): void {
    if (isOver) return;
    isOver = true;
    clearInterval(timer);
    playing?.speakers.dispose(Math.max(0, seconds - elapsed()) + 2 * RELEASE_SECONDS);
    giveBack?.();
    settle(outcome instanceof Error ? Promise.reject(outcome) : outcome);
  }

  async function start(): Promise<void> {
    const context = output.context();
    const midis = notes.map(({ midi }) => midi);
    const [sound] = await Promise.all([loadSound(output, instrument, midis, bank), context.resume()]);
    const speakers = new Speakers(context, volume);
    const sampler = await createSampler(speakers.input, sound, a4Hz);
    if (isOver) return speakers.dispose(0);
    const from = context.currentTime + START_DELAY_SECONDS;
    for (const { midi, velocity = DEFAULT_VELOCITY, startSeconds, durationSeconds } of notes)
      sampler(midi, velocity, from + startSeconds)(from + startSeconds + durationSeconds);
    playing = { speakers, from };
    timer = setInterval(() => elapsed() >= seconds + RELEASE_SECONDS && finish('ended'), TICK_MS);
    return undefined;
  }

  const giveBack = exclusive ? output.claim(() => finish('stopped')) : undefined;
  const started = start().catch((cause: unknown) => finish(new Error('The sound did not load.', { cause })));
  // A caller that only wants a note to sound need not listen for a failure.
  done.catch(() => undefined);
  return { started, done, elapsed, stop: () => finish('stopped') };
}

/** One step after another; a step of several notes is a chord. */
export function inSequence(steps: readonly (number | readonly number[])[], secondsEach: number): SimpleNote[] {
  return steps.flatMap((step, index) =>
    [step].flat().map((midi) => ({ midi, startSeconds: index * secondsEach, durationSeconds: secondsEach })),
  );
}

/** Fetches samples ahead of `playNotes`. A failure is met again, and reported, when they are played. */
export async function preloadNotes(
  output: AudioOutput,
  midis: Iterable<number>,
  instrument: Instrument = PIANO,
): Promise<void> {
  if (output.isSupported()) await loadSound(output, instrument, midis).catch(() => undefined);
}
