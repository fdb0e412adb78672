import { workerTicker } from '@stavelight/shared/audio';
import { CHUNK_SAMPLES, type StretchState, startStretch, stretchChunk } from './stretch';
import { positionAfter, positionWithin, type Take } from './take';
import type { Track } from './track';

/** Sound waits on the audio thread this far ahead, so that it plays on while another file is opened. */
const LOOK_AHEAD_SECONDS = 2;
/** No more than this is worked out in one go, so that the page stays quick while a loop is dragged. */
const CHUNKS_AT_ONCE = 4;
/** A chunk that is nearer than this may be on its way to the speakers before it can be replaced. */
const SAFE_SECONDS = 0.1;
/** Longer than any output latency, so that the chunk being heard is still known. */
const REMEMBER_SECONDS = 1;
const FADE_SECONDS = 0.004;
const FADED_SECONDS = 12 * FADE_SECONDS;

interface Upcoming {
  /** In samples on the audio clock. Whole numbers make the chunks meet exactly. */
  start: number;
  state: StretchState;
}

/** A track on its way to the speakers, from its construction until `dispose()`. */
export class LoopStream {
  private readonly context: AudioContext;
  private readonly track: Track;
  private readonly bus: GainNode;
  private readonly stopTicking: () => void;
  private take: Take;
  private scheduled: (Upcoming & { take: Take; source: AudioBufferSourceNode })[] = [];
  private next: Upcoming;

  constructor(context: AudioContext, track: Track, take: Take, position: number, onEnd: () => void) {
    this.context = context;
    this.track = track;
    this.take = take;
    this.bus = new GainNode(context, { gain: 0 });
    this.bus.connect(context.destination);
    this.stopTicking = workerTicker(() =>
      !this.take.isLooping && this.position() >= track.seconds ? onEnd() : this.schedule(),
    );
    this.next = { start: Number.NEGATIVE_INFINITY, state: startStretch(track, take, position) };
    this.schedule();
  }

  /** It plays on from where it is, unless that is now outside the loop. */
  update(take: Take): void {
    const safeFrom = this.samplesFromNow(SAFE_SECONDS);
    const dropped = this.scheduled.filter(({ start }) => start > safeFrom);
    for (const { source } of dropped) source.stop();
    this.scheduled.length -= dropped.length;
    const { start, state } = dropped[0] ?? this.next;
    this.next = { start, state: { ...state, position: positionWithin(state.position, take) } };
    this.take = take;
    this.schedule();
  }

  /** What is being heard, in seconds of the recording. */
  position(): number {
    const heard = this.samplesFromNow(-(this.context.outputLatency || 0));
    const chunk = this.scheduled.findLast(({ start }) => start <= heard);
    if (!chunk) return (this.scheduled[0] ?? this.next).state.position;
    return positionAfter(
      chunk.state.position,
      Math.min(CHUNK_SAMPLES, heard - chunk.start) / this.track.sampleRate,
      chunk.take,
    );
  }

  dispose(): void {
    this.stopTicking();
    const now = this.context.currentTime;
    this.bus.gain.cancelScheduledValues(now).setTargetAtTime(0, now, FADE_SECONDS);
    for (const { source } of this.scheduled) source.stop(now + FADED_SECONDS);
  }

  private schedule(): void {
    const { context, track, take, bus } = this;
    const { sampleRate } = track;
    for (let count = 0; count < CHUNKS_AT_ONCE && this.next.start < this.samplesFromNow(LOOK_AHEAD_SECONDS); count++) {
      const { state } = this.next;
      const { channels, next } = stretchChunk(track, take, state);
      const buffer = new AudioBuffer({ numberOfChannels: 2, length: CHUNK_SAMPLES, sampleRate });
      channels.forEach((channel, side) => buffer.copyToChannel(channel, side));
      const source = new AudioBufferSourceNode(context, { buffer });
      // At the start, and after a stall that left a gap, it goes on a little later.
      const start = this.next.start > this.samplesFromNow(0) ? this.next.start : this.samplesFromNow(SAFE_SECONDS);
      if (this.scheduled.length === 0) bus.gain.setTargetAtTime(1, start / sampleRate, FADE_SECONDS);
      source.connect(bus);
      source.start(start / sampleRate);
      this.scheduled.push({ start, state, take, source });
      this.next = { start: start + CHUNK_SAMPLES, state: next };
    }
    const forgetBefore = this.samplesFromNow(-REMEMBER_SECONDS);
    while ((this.scheduled[1]?.start ?? forgetBefore) < forgetBefore) this.scheduled.shift();
  }

  private samplesFromNow(seconds: number): number {
    return Math.round((this.context.currentTime + seconds) * this.track.sampleRate);
  }
}
