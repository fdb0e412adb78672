import { accompany, CHORDS_LINE, idsOf, type Line, type SoundedNote, type Timeline } from '../score';
import { type Instrument, instrumentById, PIANO } from '../theory';
import { type PlaybackSettings, volumeGain } from './playback';

type MixSettings = Pick<PlaybackSettings, 'instrument' | 'mix' | 'focus' | 'accompaniment'>;

export interface LineSound {
  gain: number;
  instrument: Instrument;
}

/** The notes that the same lines have, on one instrument. Voices in unison are struck once, at the louder's level. */
export interface Channel extends LineSound {
  /** As `linesKey` gives it. */
  lines: string;
  midis: ReadonlySet<number>;
}

/** 13 dB apart: the others are still there to tune to. */
const [FOCUS_GAIN, BACKGROUND_GAIN] = [1.5, 0.33];

/** What mute, solo, volume and focus come to for each line, by its id. */
export function mixLines(lines: readonly Line[], settings: MixSettings): Map<string, LineSound> {
  const { mix = {}, focus, accompaniment } = settings;
  const chains = lines.map(idsOf);
  if (accompaniment) chains.push([CHORDS_LINE]);
  const hasSolo = chains.flat().some((id) => mix[id]?.solo);
  const hasFocus = chains.flat().some((id) => id === focus);
  return new Map(
    chains.map((ids): [string, LineSound] => {
      const strips = ids.map((id) => mix[id] ?? {});
      const isHeard = !strips.some(({ muted }) => muted) && (!hasSolo || strips.some(({ solo }) => solo));
      const emphasis = !hasFocus ? 1 : ids.some((id) => id === focus) ? FOCUS_GAIN : BACKGROUND_GAIN;
      const gain = strips.reduce((total, { volume }) => total * volumeGain(volume), isHeard ? emphasis : 0);
      const chosen = instrumentById(strips.find(({ instrument }) => instrument)?.instrument);
      return [ids[0] as string, { gain, instrument: chosen ?? (ids[0] === CHORDS_LINE ? PIANO : settings.instrument) }];
    }),
  );
}

export function planChannels(timeline: Timeline, settings: MixSettings): Channel[] {
  const sounds = mixLines(timeline.lines, settings);
  return [...survey(timeline).groups].flatMap(([lines, midis]) => {
    const own = lines.split(' ').flatMap((id) => sounds.get(id) ?? []);
    return [...new Set(own.map(({ instrument }) => instrument))].map((instrument) => {
      const gain = Math.max(...own.filter((one) => one.instrument === instrument).map((one) => one.gain));
      return { lines, midis, instrument, gain };
    });
  });
}

export function linesKey({ lines }: SoundedNote): string {
  return lines.join(' ');
}

/** The printed notes and those of the accompaniment, sorted by start. */
export function soundedNotes(timeline: Timeline): readonly SoundedNote[] {
  return survey(timeline).notes;
}

/** A gain at which a melody and a full choir are about equally loud. */
export function ensembleGain({ notes, durationSeconds }: Timeline): number {
  const sounding = notes.reduce((total, note) => total + note.durationSeconds, 0);
  return 1.4 / Math.sqrt(Math.max(1, sounding / (durationSeconds || 1)));
}

interface Survey {
  notes: SoundedNote[];
  groups: Map<string, Set<number>>;
}

/** A fader asks for the channels on every move, and a long score has tens of thousands of notes. */
const surveys = new WeakMap<Timeline, Survey>();

function survey(timeline: Timeline): Survey {
  const known = surveys.get(timeline);
  if (known) return known;
  const notes = [...timeline.notes, ...accompany(timeline)].sort((a, b) => a.startSeconds - b.startSeconds);
  const groups = new Map<string, Set<number>>();
  for (const note of notes)
    groups.set(linesKey(note), (groups.get(linesKey(note)) ?? new Set<number>()).add(note.midi));
  surveys.set(timeline, { notes, groups });
  return { notes, groups };
}
