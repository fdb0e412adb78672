import createStretch, { type StretchNode } from 'signalsmith-stretch';
import type { Take } from './take';
import { FULL_SCALE, type Track } from './track';

/** The stretcher works this far ahead of what is heard, so a change that is due sooner loses its beginning. */
export const LEAD_SECONDS = 0.07;
/** Stretching moves the phases of the partials, which raises the peaks of a loud recording. */
const HEADROOM = 0.8;

/** Plays one track at a time at any speed and pitch. The seam of a loop is blended like any other moment. */
export class Stretcher {
  private readonly node: StretchNode;
  private loaded: Track['channels'] | undefined;

  static async create(context: BaseAudioContext): Promise<Stretcher> {
    const node = await createStretch(context);
    node.connect(new GainNode(context, { gain: HEADROOM / FULL_SCALE })).connect(context.destination);
    return new Stretcher(node);
  }

  private constructor(node: StretchNode) {
    this.node = node;
  }

  /** The audio thread gets a copy. */
  async load(channels: Track['channels']): Promise<void> {
    if (this.loaded === channels) return;
    this.unload();
    this.loaded = channels;
    const copies = channels.map((channel) => channel.slice());
    await this.node.addBuffers(
      copies,
      copies.map(({ buffer }) => buffer),
    );
  }

  /** Frees the copy, if it is of `channels`. */
  unload(channels = this.loaded): void {
    if (channels !== this.loaded) return;
    this.loaded = undefined;
    void this.node.dropBuffers();
  }

  async play(time: number, position: number, { loop, isLooping, speedPercent, semitones }: Take): Promise<void> {
    await this.node.schedule({
      output: time,
      active: true,
      input: position,
      rate: speedPercent / 100,
      semitones,
      loopStart: isLooping ? loop.start : 0,
      loopEnd: isLooping ? loop.end : 0,
    });
  }

  stop(): void {
    void this.node.schedule({ output: this.node.context.currentTime, active: false });
  }
}
