import type { Sound } from './sound-bank';
import { openSoundfont, type SoundfontPlayer } from './soundfont';

/** Strikes a note at a time on its context's clock, and returns the function that releases it. */
export type Sampler = (midi: number, velocity: number, when: number) => (when: number) => void;

const ATTACK_SECONDS = 0.002;
export const RELEASE_SECONDS = 0.25;
const SUSTAINED_RELEASE_SECONDS = 0.14;
const MAX_VELOCITY = 127;
const SAMPLE_A4_HZ = 440;
/** soundfont-player keeps the nodes of every note it has played, which in a long loop would fill the memory. */
const NOTES_PER_PLAYER = 200;

export async function createSampler(
  destination: AudioNode,
  { instrument, samples }: Sound,
  a4Hz = SAMPLE_A4_HZ,
): Promise<Sampler> {
  const open = async (): Promise<SoundfontPlayer> => {
    const opened = await openSoundfont(destination.context, {}, destination);
    for (const { midi, buffer } of samples.values()) opened.buffers[midi] = buffer;
    return opened;
  };
  let player = await open();
  let struck = 0;
  const release = instrument.sustains ? SUSTAINED_RELEASE_SECONDS : RELEASE_SECONDS;

  return (midi, velocity, when) => {
    if (++struck % NOTES_PER_PLAYER === 0) void open().then((fresh) => (player = fresh));
    const sample = samples.get(midi);
    const voice =
      sample &&
      player.play(sample.midi, when, {
        gain: (velocity / MAX_VELOCITY) ** 1.5,
        cents: 100 * (midi - sample.midi) + 1200 * Math.log2(a4Hz / SAMPLE_A4_HZ),
        adsr: [ATTACK_SECONDS, 0, 1, release],
        loop: sample.loop !== undefined,
        loopStart: sample.loop?.startSeconds ?? 0,
        loopEnd: sample.loop?.endSeconds ?? 0,
      });
    return (releaseAt) => voice?.stop(releaseAt);
  };
}
