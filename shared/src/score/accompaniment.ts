import { CHORDS, chordSemitones, toMidi } from '../theory';
import { secondsAt } from './bar-pace';
import { beatOf, beatsOf } from './beats';
import { type ChordSymbol, parseChordSymbol } from './chord-symbol';
import { toNumber } from './fraction';
import type { ResolvedScore } from './resolve';
import type { Timeline, TimelineBar, TimelineNote } from './timeline';

/** The line that the accompaniment has in a mix. */
export const CHORDS_LINE = 'chords';

export interface ChordChange {
  startSeconds: number;
  /** MIDI numbers, the bass first. None for "N.C.". */
  notes: number[];
}

export type SoundedNote = Pick<TimelineNote, 'midi' | 'startSeconds' | 'durationSeconds' | 'velocity' | 'lines'>;

/** The bass lies in the octave from E2 and the chord in that from F3, below most tunes. */
const [LOWEST_BASS, LOWEST_CHORD_NOTE] = [40, 53];
const [BASS_VELOCITY, CHORD_VELOCITY] = [68, 54];
const LINES = [CHORDS_LINE];

/** Other ways to print a chord's kind, in the order they are tried. */
const SPELLINGS: [RegExp, string][] = [
  [/[()\s]/g, ''],
  [/♭/g, 'b'],
  [/♯/g, '#'],
  [/^(min|mi|-|−)/, 'm'],
  [/^(maj|M)$/, ''],
  [/^m(maj|M|Δ)7?/, 'mMaj7'],
  [/^(Maj|ma|M|j|Δ)(?=\d)/, 'maj'],
  [/^Δ/, 'maj7'],
  [/^[øØ]7?/, 'm7b5'],
  [/^[°o]/, 'dim'],
  [/^(\+|7#5|7\+)/, 'aug'],
  [/^(7?)(sus(?![24])|4)/, '$1sus4'],
  [/^2/, 'sus2'],
  [/^(m|maj)?(11|13)/, '$17'], // the minor or major mark, then a seventh
];

export function findChordChanges({ staves }: ResolvedScore, played: TimelineBar[]): ChordChange[] {
  return played.flatMap(({ bar, startSeconds, pace }) => {
    const symbols = new Map<number, string>();
    for (const { measures } of staves)
      for (const events of measures[bar]?.voices ?? [])
        for (const { event, onset } of events)
          if (event.chordSymbol && !symbols.has(toNumber(onset))) symbols.set(toNumber(onset), event.chordSymbol);
    return [...symbols]
      .sort(([a], [b]) => a - b)
      .flatMap(([time, text]) => {
        const chord = parseChordSymbol(text);
        if (!chord && !/^\(?N\.? ?C/i.test(text)) return [];
        return { startSeconds: startSeconds + secondsAt(pace, time), notes: chord ? voiceChord(chord) : [] };
      });
  });
}

/** Each chord is struck where it is printed, again on every downbeat, and in the middle of a bar of four. */
export function accompany({ chords, bars, durationSeconds }: Timeline): SoundedNote[] {
  const strongBeats = bars.flatMap((bar) =>
    beatsOf(bar).filter(
      ({ count, dividesSeconds }) =>
        !dividesSeconds && (count === 1 || (count === 3 && beatOf(bar.metre).perBar === 4)),
    ),
  );
  return chords.flatMap(({ startSeconds: from, notes }, index) => {
    const to = chords[index + 1]?.startSeconds ?? durationSeconds;
    const again = strongBeats
      .map(({ startSeconds }) => startSeconds)
      .filter((at) => at > from + 1e-6 && at < to - 1e-6);
    return [from, ...again].flatMap((startSeconds, strike) =>
      notes.map((midi, place) => ({
        midi,
        startSeconds,
        durationSeconds: (again[strike] ?? to) - startSeconds,
        velocity: place === 0 ? BASS_VELOCITY : CHORD_VELOCITY,
        lines: LINES,
      })),
    );
  });
}

function voiceChord({ root, suffix, bass = root }: ChordSymbol): number[] {
  const plain = SPELLINGS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), suffix);
  // A kind that we do not know is played as the longest one that it starts with.
  const [kind = CHORDS[0]] = CHORDS.filter((one) => plain.startsWith(one.suffix)).toSorted(
    (a, b) => b.suffix.length - a.suffix.length,
  );
  const intervals = plain === '5' ? [0, 7] : chordSemitones(kind.id);
  const place = (midi: number, lowest: number): number => lowest + ((((midi - lowest) % 12) + 12) % 12);
  const upper = intervals.map((semitones) => place(toMidi({ ...root, octave: 4 }) + semitones, LOWEST_CHORD_NOTE));
  return [place(toMidi({ ...bass, octave: 4 }), LOWEST_BASS), ...upper.sort((a, b) => a - b)];
}
