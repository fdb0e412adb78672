import type { SoundedNote, Timeline } from '../score';
import type { Instrument } from '../theory';
import type { Performer } from './conductor';
import { type ClickKind, playClick } from './metronome';
import { type Channel, ensembleGain, linesKey, planChannels } from './mix';
import type { SampleCache } from './output';
import { transpositionsOf } from './passes';
import type { PlaybackSettings } from './playback';
import { createSampler, type Sampler } from './sampler';
import { loadSound, type Sound } from './sound-bank';

export type Sounds = Map<Instrument, Sound>;

interface Desk {
  channel: Channel;
  fader: GainNode;
  sampler: Sampler;
}

const FADE_SECONDS = 0.015;

/** Every sample that the settings call for. Muted lines are loaded too, so that they come back at once. */
export async function loadSounds(cache: SampleCache, timeline: Timeline, settings: PlaybackSettings): Promise<Sounds> {
  const channels = planChannels(timeline, settings);
  const loading = [...new Set(channels.map(({ instrument }) => instrument))].map((instrument) => {
    const written = channels.filter((one) => one.instrument === instrument).flatMap(({ midis }) => [...midis]);
    const midis = transpositionsOf(settings).flatMap((semitones) => written.map((midi) => midi + semitones));
    return loadSound(cache, instrument, midis, settings.bank);
  });
  return new Map((await Promise.all(loading)).map((sound) => [sound.instrument, sound]));
}

/** Equal for settings that one band can play: they differ at most in levels, speeds and clicks. */
export function bandKey(timeline: Timeline, settings: PlaybackSettings): string {
  const channels = planChannels(timeline, settings).map(({ lines, instrument }) => [lines, instrument.id]);
  return JSON.stringify([channels, transpositionsOf(settings), settings.bank, settings.a4Hz]);
}

/** A sampler and a fader for each channel of the mix, and the metronome. */
export class Band implements Performer {
  private readonly destination: AudioNode;
  private readonly timeline: Timeline;
  private readonly desks: Desk[];

  static async seat(
    destination: AudioNode,
    timeline: Timeline,
    settings: PlaybackSettings,
    sounds: Sounds,
  ): Promise<Band> {
    const all = new GainNode(destination.context, { gain: ensembleGain(timeline) });
    all.connect(destination);
    const desks = planChannels(timeline, settings).map(async (channel): Promise<Desk> => {
      const fader = new GainNode(destination.context, { gain: channel.gain });
      fader.connect(all);
      return {
        channel,
        fader,
        sampler: await createSampler(fader, sounds.get(channel.instrument) as Sound, settings.a4Hz),
      };
    });
    return new Band(destination, timeline, await Promise.all(desks));
  }

  private constructor(destination: AudioNode, timeline: Timeline, desks: Desk[]) {
    this.destination = destination;
    this.timeline = timeline;
    this.desks = desks;
  }

  readonly note = (note: SoundedNote, when: number): ((when: number) => void) => {
    const lines = linesKey(note);
    const releases = this.desks
      .filter(({ channel }) => channel.lines === lines && channel.gain > 0)
      .map(({ sampler }) => sampler(note.midi, note.velocity, when));
    return (end) => {
      for (const release of releases) release(end);
    };
  };

  click(kind: ClickKind, when: number): void {
    playClick(this.destination, when, kind);
  }

  /** Also moves the notes that are sounding. */
  setLevels(settings: PlaybackSettings): void {
    const channels = planChannels(this.timeline, settings);
    for (const desk of this.desks) {
      const sameLines = channels.filter(({ lines }) => lines === desk.channel.lines);
      // While another instrument is loading, the old one follows its level.
      const { gain = 0 } = sameLines.find((one) => one.instrument === desk.channel.instrument) ?? sameLines[0] ?? {};
      if (gain !== desk.channel.gain)
        desk.fader.gain.setTargetAtTime(gain, desk.fader.context.currentTime, FADE_SECONDS);
      desk.channel = { ...desk.channel, gain };
    }
  }
}
