import * as soundfont from 'soundfont-player';

/** What we use of a soundfont-player instrument. Its own typings lack the buffers, tuning and loop points. */
export interface SoundfontPlayer {
  buffers: Record<number, AudioBuffer>;
  play(midi: number, when: number, options: PlayOptions): { stop(when: number): void } | undefined;
}

interface PlayOptions {
  gain: number;
  cents: number;
  adsr: [attack: number, decay: number, sustain: number, release: number];
  loop: boolean;
  loopStart: number;
  loopEnd: number;
}

/** Loads exactly the given files. Without `nameToUrl` the library would fetch from a host of its own. */
export async function openSoundfont(
  context: BaseAudioContext,
  urlsByMidi: Record<number, string>,
  destination?: AudioNode,
): Promise<SoundfontPlayer> {
  const options = { nameToUrl: () => urlsByMidi, destination };
  return (await soundfont.instrument(
    context as AudioContext,
    'acoustic_grand_piano',
    options,
  )) as unknown as SoundfontPlayer;
}
