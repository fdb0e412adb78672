import {
  type ChordId,
  easiestRoot,
  type IntervalId,
  intervalById,
  invertChord,
  type Key,
  keyLabel,
  keyOfTonic,
  type MidiRange,
  type Pitch,
  pitchBelow,
  pitchName,
  scaleSemitones,
  spellChord,
  spellInKey,
  spellMidi,
  spellScale,
  toMidi,
  transposePitch,
} from '../../theory';
import { itemName } from './item-names';
import { dueItems, planItems, type ReviewItem } from './plan-items';
import { Random } from './random';
import { cadence, melody, type Sound, soundStep, soundToAbc } from './sound';
import { isAtLeast, itemsUpTo, type Level, VOCAL_ITEMS, VOCAL_QUESTION_COUNTS, type VocalCategory } from './syllabus';

export interface VocalQuestion {
  id: number;
  /** The task in English. */
  text: string;
  /**
   * `echo`: sing back what sounds. `from-first`: only the first note sounds. `from-chord`: the chord sounds
   * together. `degree`: a cadence sounds.
   */
  task: 'echo' | 'from-first' | 'from-chord' | 'degree';
  /** An interval or chord id, a degree, or for other pitches a register or a contour. */
  item: string;
  direction: 'up' | 'down';
  /** Of a chord; 0 is root position. */
  inversion: number;
  /** With a degree. */
  key?: Key;
  /** The targets in singing order, as MIDI numbers. */
  pitch: number[];
  /** The same, spelled. */
  notes: string[];
  tolerance_cents: number;
  /** What is heard before singing. */
  prompt: Sound;
  /** The prompt, and the targets, as ABC. Both are at the pitch to be sung. */
  abc: string;
  abc_pitch: string;
  transposition: 0;
}

export interface VocalTestOptions {
  category: VocalCategory;
  level: Level;
  range: MidiRange;
  seed: number;
  review?: readonly ReviewItem[];
}

/** A major triad must fit. */
export const MIN_RANGE_SEMITONES = 7;

const FIFTH = 7;
const NOTE_SECONDS = 1;
const CONTOURS: Record<string, number[]> = { 'steps-up': [0, 1, 2], 'steps-down': [2, 1, 0], turn: [0, 1, 0] };
const INVERSIONS = ['', ' in first inversion', ' in second inversion'];

type Task = Pick<VocalQuestion, 'text' | 'task' | 'key'> &
  Partial<Pick<VocalQuestion, 'direction' | 'inversion' | 'prompt'>> & { targets: Pitch[] };
type Ask = (random: Random, item: string, options: VocalTestOptions) => Task;

/** With one seed, another range gives the same intervals and chords, moved, as far as they fit into it. */
export function buildVocalTest(options: VocalTestOptions): VocalQuestion[] {
  const { category, level, range, seed, review = [] } = options;
  const span = range.high - range.low;
  if (!(span >= MIN_RANGE_SEMITONES)) throw new RangeError('A vocal test needs a range of at least a fifth.');
  const random = new Random(seed);
  const plan = planItems(random, {
    items: itemsUpTo(VOCAL_ITEMS[category], level).filter((item) => spanOf(category, item) <= span),
    fresh: VOCAL_ITEMS[category][level],
    due: dueItems(review, category),
    count: VOCAL_QUESTION_COUNTS[category],
  });

  let previous = '';
  return plan.map((item, index) => {
    const own = new Random(random.between(0, 2 ** 31));
    let task = ASK[category](own, item, options);
    // In a range that is just wide enough there may be no other place for it.
    for (let tries = 0; tries < 20 && soundOf(task) === previous; tries++) task = ASK[category](own, item, options);
    previous = soundOf(task);

    const { targets, direction = 'up', inversion = 0, prompt = melody(targets, NOTE_SECONDS, 1.5), ...rest } = task;
    return {
      id: index + 1,
      ...rest,
      item,
      direction,
      inversion,
      pitch: targets.map(toMidi),
      notes: targets.map(pitchName),
      tolerance_cents: level === 'easy' ? 50 : 30,
      prompt,
      abc: soundToAbc(prompt, task.key),
      abc_pitch: soundToAbc(melody(targets, NOTE_SECONDS), task.key),
      transposition: 0,
    };
  });
}

const soundOf = ({ targets }: Task): string => targets.map(toMidi).join();

function spanOf(category: VocalCategory, item: string): number {
  if (category === 'intervals') return intervalById(item as IntervalId).semitones;
  return category === 'chords' ? widthOf(spellChord(spellMidi(60), item as ChordId)) : 0;
}

function widthOf(pitches: Pitch[]): number {
  return Math.max(...pitches.map(toMidi)) - Math.min(...pitches.map(toMidi));
}

/** Spells a figure on a root that puts all of it inside the range. */
function place(random: Random, { low, high }: MidiRange, build: (root: Pitch) => Pitch[]): Pitch[] {
  const offsets = build(spellMidi(60)).map((pitch) => toMidi(pitch) - 60);
  return build(easiestRoot(random.between(low - Math.min(...offsets), high - Math.max(...offsets)), build));
}

const askPitch: Ask = (random, item, { range }) => {
  const contour = CONTOURS[item];
  if (contour) {
    const from = random.between(0, 4);
    const build = (tonic: Pitch): Pitch[] => contour.map((step) => spellScale(tonic, 'major')[from + step] as Pitch);
    const direction = item === 'steps-down' ? 'down' : 'up';
    return { text: 'Sing the three notes back.', task: 'echo', direction, targets: place(random, range, build) };
  }
  const middleLow = Math.floor((range.low + range.high - FIFTH) / 2);
  const registers: Record<string, [number, number]> = {
    low: [range.low, Math.max(range.low + 1, middleLow - 1)],
    middle: [middleLow, middleLow + FIFTH],
    high: [Math.min(range.high - 1, middleLow + FIFTH + 1), range.high],
  };
  const register = registers[item];
  if (register) {
    const target = easiestRoot(random.between(...register), (root) => [root]);
    return { text: 'Sing the note back.', task: 'echo', targets: [target] };
  }
  const midi = random.between(range.low, range.high);
  const tonicMidi = midi - (scaleSemitones('major')[Number(item) - 1] as number);
  // The cadence stays where chords sound clear, however low the voice.
  const tonic = easiestRoot(tonicMidi < 52 ? tonicMidi + 12 : tonicMidi, (root) => spellScale(root, 'major'));
  const key = keyOfTonic(tonic, 'major') as Key;
  const text = `Sing degree ${item} of ${keyLabel(key)}.`;
  return { text, task: 'degree', key, prompt: cadence(tonic, 'major'), targets: [spellInKey(midi, key)] };
};

const askInterval: Ask = (random, item, { level, range }) => {
  const interval = intervalById(item as IntervalId);
  const direction = level === 'easy' ? 'up' : random.pick(['up', 'down'] as const);
  const move = direction === 'up' ? transposePitch : pitchBelow;
  const targets = place(random, range, (first) => [first, move(first, interval)]);
  const name = `${interval.name.toLowerCase()} ${direction}`;
  if (!isAtLeast(level, 'hard')) return { text: `Sing it back: ${name}.`, task: 'echo', direction, targets };
  const prompt = melody(targets.slice(0, 1), 1.5);
  return { text: `Sing this note, then the ${name} from it.`, task: 'from-first', direction, prompt, targets };
};

const askChord: Ask = (random, item, { level, range }) => {
  const voice = (root: Pitch, inversion: number): Pitch[] => invertChord(spellChord(root, item as ChordId), inversion);
  const wanted = level === 'expert' && (item === 'major' || item === 'minor') ? random.between(0, 2) : 0;
  const inversion = widthOf(voice(spellMidi(60), wanted)) <= range.high - range.low ? wanted : 0;
  const direction = level === 'medium' || level === 'hard' ? random.pick(['up', 'down'] as const) : 'up';
  const rising = place(random, range, (root) => voice(root, inversion));
  const common = { direction, inversion, targets: direction === 'up' ? rising : rising.toReversed() };
  const name = `${itemName('chords', item).toLowerCase()} chord${INVERSIONS[inversion]}`;
  if (level === 'expert') {
    return {
      ...common,
      text: `From this note, sing the ${name} upwards.`,
      task: 'from-first',
      prompt: melody(rising.slice(0, 1), 1.5),
    };
  }
  if (level === 'hard') {
    return {
      ...common,
      text: `Sing the notes of this ${name}, going ${direction}.`,
      task: 'from-chord',
      prompt: [soundStep(rising, 2)],
    };
  }
  return { ...common, text: `Sing the ${name} back, note by note.`, task: 'echo' };
};

const ASK: Record<VocalCategory, Ask> = { pitches: askPitch, intervals: askInterval, chords: askChord };
