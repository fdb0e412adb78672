import { playNotes, type SimpleNote } from '@stavelight/shared/audio';
import { output, useDevice } from '@stavelight/shared/runtime';
import { midiToHz } from '@stavelight/shared/theory';

export interface Sounding {
  done: Promise<unknown>;
  /** Seconds heard so far. */
  elapsed(): number;
  stop(): void;
}

const START_SECONDS = 0.04;
const GAIN = 0.16;
const ATTACK_SECONDS = 0.004;
const DECAY_SECONDS = 0.6;
const RELEASE_SECONDS = 0.03;
const TAIL_SECONDS = 8 * RELEASE_SECONDS;

/** On the piano or, when its samples cannot be fetched, with a synthesised tone. */
export function soundNotes(notes: SimpleNote[], { exclusive = true } = {}): Sounding {
  const { a4Hz } = useDevice.getState();
  let current: Sounding = playNotes(output, notes, { a4Hz, exclusive });
  const done = current.done.catch(() => {
    if (!output.isSupported()) return undefined;
    current = synthesise(notes, a4Hz);
    const release = exclusive ? output.claim(() => current.stop()) : undefined;
    return current.done.then(release);
  });
  return { done, elapsed: () => current.elapsed(), stop: () => current.stop() };
}

function synthesise(notes: SimpleNote[], a4Hz: number): Sounding {
  const context = output.context();
  const from = context.currentTime + START_SECONDS;
  const bus = new GainNode(context, { gain: GAIN });
  bus.connect(context.destination);
  const oscillators = notes.map(({ midi, startSeconds, durationSeconds }) => {
    const [start, end] = [from + startSeconds, from + startSeconds + durationSeconds];
    const oscillator = new OscillatorNode(context, { type: 'triangle', frequency: midiToHz(midi, a4Hz) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setTargetAtTime(1, start, ATTACK_SECONDS);
    envelope.gain.setTargetAtTime(0.3, start + 5 * ATTACK_SECONDS, DECAY_SECONDS);
    envelope.gain.setTargetAtTime(0, end, RELEASE_SECONDS);
    oscillator.connect(envelope).connect(bus);
    oscillator.start(start);
    oscillator.stop(end + TAIL_SECONDS);
    return oscillator;
  });
  return {
    done: Promise.all(oscillators.map((each) => new Promise((resolve) => each.addEventListener('ended', resolve)))),
    elapsed: () => Math.max(0, context.currentTime - from),
    stop(): void {
      bus.gain.setTargetAtTime(0, context.currentTime, RELEASE_SECONDS);
      for (const oscillator of oscillators) oscillator.stop(context.currentTime + TAIL_SECONDS);
    },
  };
}
