import {
  type ChordId,
  easiestRoot,
  type IntervalId,
  intervalById,
  invertChord,
  type Key,
  keyTonic,
  type Pitch,
  parsePitch,
  pitchBelow,
  pitchClass,
  type ScaleId,
  scaleSemitones,
  shiftOctaves,
  spellChord,
  spellInKey,
  spellScale,
  toMidi,
  transposePitch,
} from '../../theory';
import type { EarDraft, EarStyle } from './ear-question';
import type { Random } from './random';
import { cadence, melody, type Sound, soundStep } from './sound';
import { DEGREES, type EarTopic, type Level } from './syllabus';

const [C2, C3, C4, C5, C6, C7] = [36, 48, 60, 72, 84, 96];
export const REFERENCE_A: Sound = [soundStep([parsePitch('A4')], 1.5), soundStep([], 0.5)];

/** How each level plays its questions. A test has equal shares of these. */
export const EAR_STYLES: Record<EarTopic, Record<Level, EarStyle[]>> = {
  pitches: { easy: ['in-key'], medium: ['in-key'], hard: ['in-key'], expert: ['absolute'] },
  intervals: {
    easy: ['rising'],
    medium: ['rising', 'falling'],
    hard: ['rising', 'falling', 'together'],
    expert: ['rising', 'together', 'falling', 'together'],
  },
  scales: { easy: ['up-and-down'], medium: ['up-and-down'], hard: ['up-and-down'], expert: ['rising', 'falling'] },
  chords: { easy: ['broken'], medium: ['broken'], hard: ['together'], expert: ['together'] },
};

export interface Asking {
  item: string;
  level: Level;
  style: EarStyle;
}

/** Picks a root and whatever else varies from question to question. */
export const DRAFT: Record<EarTopic, (random: Random, asking: Asking) => EarDraft> = {
  pitches(random, { item, level }) {
    if (level === 'expert') {
      const midi = toMidi(parsePitch(`${item}2`));
      return absolutePitch(midi + 12 * random.between(0, Math.floor((C7 - midi) / 12)));
    }
    const accidentals = { easy: 0, medium: 2, hard: 6 }[level];
    const mode = level === 'hard' ? random.pick(['major', 'minor'] as const) : 'major';
    const key = { fifths: random.between(-accidentals, accidentals), mode };
    if (level !== 'hard') return pitchInKey(key, item);
    const home = toMidi(tonicOf(key)) + semitonesOf(item);
    return pitchInKey(key, item, random.between(Math.ceil((C3 - home) / 12), Math.floor((C6 - home) / 12)));
  },

  intervals(random, { item, level, style: wanted }) {
    // A unison played together is one note.
    const style = item === 'P1' ? 'rising' : wanted;
    const { semitones } = intervalById(item as IntervalId);
    // Below C3 two notes together are a rumble, whatever the interval.
    const lower =
      level === 'expert' ? random.between(style === 'together' ? C3 : C2, C6 - semitones) : random.between(C3, C5);
    return intervalFrom(style === 'falling' ? lower + semitones : lower, item, style);
  },

  scales(random, { item, level, style }) {
    return scaleOn(random.between(C3, C5), { item, level, style });
  },

  chords(random, { item, level, style }) {
    if (level === 'expert') return chordOn(random.between(C3, C4), { item, level, style });
    const inversion = level === 'hard' && isInvertible(item) ? random.between(0, 2) : 0;
    return chordOn(random.between(C3, inversion > 0 ? C4 : C5), { item, level, style }, inversion);
  },
};

/** Ways home that are not along the scale, in semitones above the tonic: le sol do, and te do. */
const OWN_PATHS: Record<string, number[]> = { b6: [7, 12], b7: [12] };

export function pitchInKey(key: Key, item: string, octaves = 0): EarDraft {
  const mode = key.mode ?? 'major';
  const tonic = toMidi(tonicOf(key)) + 12 * octaves;
  const asked = semitonesOf(item);
  const scale = scaleSemitones(mode === 'major' ? 'major' : 'natural-minor');
  // Up to the fourth a note falls to the tonic; above it, it rises to the next. In minor it rises by the raised degrees.
  const path =
    asked <= 5
      ? scale.filter((step) => step < asked).toReversed()
      : (OWN_PATHS[item] ?? scaleSemitones('major').filter((step) => step > asked));
  return {
    style: 'in-key',
    key,
    lead_in: cadence(tonicOf(key), mode),
    resolution: melody(
      [asked, ...path].map((step) => spellInKey(tonic + step, key)),
      0.5,
      1,
    ),
    soundOf: (degree) => melody([spellInKey(tonic + semitonesOf(degree), key)], 1.5),
  };
}

/** Other answers sound in the octave nearest to the note. */
export function absolutePitch(midi: number): EarDraft {
  return {
    style: 'absolute',
    soundOf(letter) {
      const pitch = parsePitch(`${letter}4`);
      return melody([shiftOctaves(pitch, Math.round((midi - toMidi(pitch)) / 12))], 1.5);
    },
  };
}

export function intervalFrom(firstMidi: number, item: string, style: EarStyle): EarDraft {
  const spell = speller(firstMidi, item, (first, id) => pairFrom(first, id, style));
  return { style, soundOf: (id) => intervalSound(spell(id), style) };
}

export function pairFrom(first: Pitch, id: string, style: EarStyle): Pitch[] {
  return [first, (style === 'falling' ? pitchBelow : transposePitch)(first, intervalById(id as IntervalId))];
}

export function intervalSound(pair: Pitch[], style: EarStyle): Sound {
  if (style !== 'together') return melody(pair, 0.75, 1.5);
  return [
    soundStep(
      pair.filter((pitch, index) => index === 0 || toMidi(pitch) !== toMidi(pair[0] as Pitch)),
      2,
    ),
  ];
}

export function scaleOn(rootMidi: number, { item, level, style: wanted }: Asking): EarDraft {
  // Melodic minor falls as natural minor, so it is neither asked nor offered that way.
  const style = wanted === 'falling' && item === 'melodic-minor' ? 'rising' : wanted;
  const spell = speller(rootMidi, item, (root, id) => {
    const [up, down] = [spellScale(root, id as ScaleId), spellScale(root, id as ScaleId, 'down')];
    if (style === 'up-and-down') return [...up, ...down.slice(1)];
    return style === 'rising' ? up : down;
  });
  return {
    style,
    unfit: style === 'falling' ? ['melodic-minor'] : [],
    soundOf: (id) => melody(spell(id), level === 'expert' ? 0.25 : 0.375, 1),
  };
}

export function chordOn(rootMidi: number, { item, level, style }: Asking, inversion = 0): EarDraft {
  const spell = speller(rootMidi, item, (root, id) => spellChord(root, id as ChordId));
  return {
    style,
    ...(inversion > 0 && { inversion }),
    soundOf(id) {
      const notes =
        level === 'expert' ? openSpacing(spell(id)) : invertChord(spell(id), isInvertible(id) ? inversion : 0);
      return [...(style === 'broken' ? melody(notes, 0.5) : []), soundStep(notes, 2)];
    },
  };
}

/** Inverted, most other chords are the notes of a different one: Csus2 is Gsus4, and C6 is Am7. */
const isInvertible = (id: string): boolean => id === 'major' || id === 'minor';

/** Root and fifth stay below. The third goes up an octave, and so does a sixth, which would rub against the fifth. */
function openSpacing(chord: Pitch[]): Pitch[] {
  const isSixth = (pitch: Pitch): boolean => toMidi(pitch) - toMidi(chord[0] as Pitch) === intervalById('M6').semitones;
  return chord.map((pitch, index) => shiftOctaves(pitch, index === 1 || isSixth(pitch) ? 1 : 0));
}

/** Names the root to suit the answer. Other options keep that name unless it gives them double accidentals. */
function speller(
  rootMidi: number,
  answer: string,
  build: (root: Pitch, id: string) => Pitch[],
): (id: string) => Pitch[] {
  const rootFor = (id: string): Pitch => easiestRoot(rootMidi, (root) => build(root, id));
  const root = rootFor(answer);
  return (id) => {
    const notes = build(root, id);
    return notes.some(({ alter }) => Math.abs(alter) > 1) ? build(rootFor(id), id) : notes;
  };
}

/** From G3 to F sharp 4, so that cadence and note lie around middle C. */
function tonicOf(key: Key): Pitch {
  const tonic = { ...keyTonic(key), octave: 4 };
  return shiftOctaves(tonic, pitchClass(toMidi(tonic)) >= 7 ? -1 : 0);
}

function semitonesOf(degree: string): number {
  return DEGREES.findIndex((known) => known === degree);
}
