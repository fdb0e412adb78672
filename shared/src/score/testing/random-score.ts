import { type Clef, type Pitch, pitchAtPosition, toMidi } from '../../theory';
import { metreLength, noteLength } from '../duration';
import { compare, type Fraction, fraction, subtract, sum } from '../fraction';
import {
  ARTICULATIONS,
  type Bar,
  DYNAMICS,
  type Measure,
  type Metre,
  SCORE_VERSION,
  type Score,
  type ScoreEvent,
  type Staff,
  type Tuplet,
} from '../model';
import { Dice } from './dice';

const METRES: Metre[] = [
  { beats: 4, beatType: 4 },
  { beats: 4, beatType: 4, symbol: 'common' },
  { beats: 2, beatType: 2, symbol: 'cut' },
  { beats: 3, beatType: 4 },
  { beats: 2, beatType: 4, hidden: true },
  { beats: 3, beatType: 2 },
  { beats: 5, beatType: 4 },
  { beats: 6, beatType: 8 },
  { beats: 7, beatType: 8 },
];
const CLEFS: Clef[] = [
  { sign: 'G', line: 2 },
  { sign: 'G', line: 2, octave: -1 },
  { sign: 'G', line: 1 },
  { sign: 'F', line: 4 },
  { sign: 'F', line: 3 },
  { sign: 'C', line: 3 },
  { sign: 'C', line: 4 },
];
const TUPLETS = [
  [3, 2],
  [3, 2],
  [3, 2],
  [5, 4],
  [6, 4],
  [7, 4],
  [2, 3],
] as const;
const TEXTS = ['Fähre', 'a <b>&amp;', '50% "off"', 'x_y-z*|~', 'back\\n', '渡し', '[r:8va]', 'Grove, The', '$1; two'];

/** A score that uses every feature of the model. With `flawed`, it also has a recogniser's mistakes. */
export function randomScore(seed: number, flawed: boolean): Score {
  const dice = new Dice(seed);
  let metre = dice.pick(METRES);
  const lengths: Fraction[] = [];
  const bars = dice.some(2, 9, (index): Bar => {
    const changes = index > 0 && dice.chance(0.15);
    if (changes) metre = dice.pick(METRES);
    const pickup = index === 0 && dice.chance(0.3);
    lengths.push(pickup ? fraction(1, 4) : metreLength(metre));
    return {
      id: `b${index + 1}`,
      ...((changes || index === 0) && { metre }),
      ...(pickup && { partial: 'pickup' }),
      ...randomSigns(dice),
    };
  });
  const parts = dice.some(1, 2, () => ({
    ...dice.maybe(0.5, () => ({ name: dice.pick(TEXTS), program: dice.between(0, 100) })),
    staves: dice.some(1, 2, () => randomStaff(dice, lengths, flawed)),
  }));
  return { version: SCORE_VERSION, title: dice.pick(TEXTS), composer: dice.pick(TEXTS), bars, parts };
}

function randomSigns(dice: Dice): Partial<Bar> {
  return {
    ...dice.maybe(0.15, () => ({
      tempo: {
        bpm: dice.between(40, 200),
        ...dice.maybe(0.4, () => ({ beat: fraction(3, 8), text: dice.pick(TEXTS) })),
      },
    })),
    ...dice.maybe(0.12, () => ({ repeatStart: true })),
    ...(dice.maybe(0.15, () => ({ repeatEnd: true, ...dice.maybe(0.2, () => ({ repeatTimes: 3 })) })) ??
      dice.maybe(0.15, () => ({ barline: dice.pick(['double', 'final', 'dashed', 'none'] as const) }))),
    ...dice.maybe(0.2, () => ({ ending: dice.pick([[1], [1], [2], [1, 2]]) })),
    ...dice.maybe(0.05, () => ({ segno: true })),
    ...dice.maybe(0.05, () => ({ jump: dice.pick(['da-capo', 'dal-segno'] as const) })),
    ...dice.maybe(0.05, () => ({ fine: true })),
    ...dice.maybe(0.05, () => ({ coda: true, toCoda: true })),
  };
}

function randomStaff(dice: Dice, lengths: Fraction[], flawed: boolean): Staff {
  const clef = dice.pick(CLEFS);
  const mostVoices = dice.pick([1, 1, 2, flawed ? 5 : 3]);
  const measures = lengths.map((length, index): Measure => {
    const changes = index > 0 && {
      ...dice.maybe(0.1, () => ({ clef: dice.pick(CLEFS) })),
      ...dice.maybe(0.1, () => ({ key: { fifths: dice.between(-7, 7) } })),
    };
    if (dice.chance(0.08))
      return { ...changes, voices: [{ events: [{ kind: 'rest', duration: length, wholeBar: true }] }] };
    const voices = dice.some(flawed && dice.chance(0.1) ? 0 : 1, mostVoices, () => ({
      events: randomEvents(dice, length, clef, flawed),
    }));
    const [first, second] = voices[0]?.events ?? [];
    const at = flawed ? fraction(1, 8) : second && first?.duration;
    return {
      ...changes,
      ...(at && dice.maybe(0.1, () => ({ clefChanges: [{ at, clef: dice.pick(CLEFS) }] }))),
      voices,
    };
  });
  tieNotes(dice, measures, flawed);
  return {
    clef,
    key: { fifths: dice.between(-7, 7), ...dice.maybe(0.3, () => ({ mode: 'minor' as const })) },
    measures,
  };
}

function randomEvents(dice: Dice, length: Fraction, clef: Clef, flawed: boolean): ScoreEvent[] {
  const events: ScoreEvent[] = [];
  for (let left = length; left.n > 0; ) {
    const [actual, normal] = dice.pick(TUPLETS);
    const tuplet = dice.chance(0.15) ? { actual, normal } : undefined;
    const duration = tuplet
      ? noteLength(dice.pick([4, 8, 16]), 0, tuplet)
      : noteLength(dice.pick([1, 2, 4, 4, 8, 8, 16]), dice.pick([0, 0, 0, 1]));
    const run = Array.from({ length: tuplet ? actual : 1 }, () => randomEvent(dice, duration, tuplet, clef));
    const fits = compare(sum(run.map((event) => event.duration)), left) <= 0;
    const chosen = fits ? run : [randomEvent(dice, fraction(1, Math.max(8, left.d)), undefined, clef)];
    events.push(...chosen);
    left = subtract(left, sum(chosen.map((event) => event.duration)));
  }
  if (flawed && dice.chance(0.3)) events.splice(dice.between(0, events.length - 1), 1);
  if (flawed && dice.chance(0.2)) {
    const tuplet = dice.chance(0.4) ? { actual: 3, normal: 2 } : undefined;
    const duration = dice.pick([noteLength(8, 0, tuplet), noteLength(2, 0, tuplet), fraction(5, 16)]);
    events.splice(
      dice.between(0, events.length),
      0,
      randomEvent(dice, duration, duration.n === 5 ? undefined : tuplet, clef),
    );
  }
  return events;
}

function randomEvent(dice: Dice, duration: Fraction, tuplet: Tuplet | undefined, clef: Clef): ScoreEvent {
  const base = {
    duration,
    ...(tuplet && { tuplet }),
    ...dice.maybe(0.03, () => ({ fermata: true })),
    ...dice.maybe(0.04, () => ({ dynamic: dice.pick(DYNAMICS) })),
    ...dice.maybe(0.04, () => ({ chordSymbol: dice.pick(['C', 'F#m7', 'Bb/D', 'Gsus4', 'N.C.', 'Eadd9']) })),
    ...dice.maybe(0.02, () => ({ words: dice.pick(TEXTS) })),
  };
  if (dice.chance(0.15)) return { kind: dice.pick(['rest', 'rest', 'gap'] as const), ...base };
  const pitches = (most: number): Pitch[] => {
    const root = dice.between(-2, 6);
    const chord = dice.some(1, most, (i) => ({
      ...pitchAtPosition(clef, root + 2 * i),
      alter: dice.pick([0, 0, 0, 0, 1, 1, -1, -1, 2, -2]),
    }));
    return chord.filter((pitch, i) => chord.findIndex((other) => toMidi(other) === toMidi(pitch)) === i);
  };
  const slash = dice.maybe(0.5, () => ({ slash: true }));
  return {
    kind: 'note',
    ...base,
    notes: pitches(dice.pick([1, 1, 3])).map((pitch) => ({ pitch })),
    ...dice.maybe(0.05, () => ({
      graces: dice.some(1, 2, () => ({ pitches: pitches(2), value: noteLength(dice.pick([8, 16])), ...slash })),
    })),
    ...dice.maybe(0.1, () => ({ articulations: [dice.pick(ARTICULATIONS)] })),
    ...dice.maybe(0.08, () => ({ slurStarts: 1 })),
    ...dice.maybe(0.08, () => ({ slurEnds: 1 })),
    ...dice.maybe(0.03, () => ({ ottava: dice.pick([1, -1, 2]) })),
    ...dice.maybe(0.15, () => ({
      lyrics: [{ verse: dice.between(1, 2), text: dice.pick(TEXTS), ...dice.maybe(0.3, () => ({ hyphen: true })) }],
    })),
  };
}

function tieNotes(dice: Dice, measures: Measure[], flawed: boolean): void {
  const events = measures.flatMap(({ voices }) => voices[0]?.events ?? []);
  events.forEach((event, index) => {
    const next = events[index + 1];
    if (event.kind !== 'note' || !dice.chance(0.2)) return;
    const continues = next?.kind === 'note' && !(flawed && dice.chance(0.3));
    if (continues) next.notes = event.notes.map(({ pitch }) => ({ pitch }));
    for (const note of event.notes) if ((continues || flawed) && dice.chance(0.8)) note.tie = true;
  });
}
