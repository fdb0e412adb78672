import {
  addChordNote,
  addVoice,
  deleteBar,
  deleteNote,
  type Edited,
  firstSpotIn,
  fraction,
  insertBar,
  insertEvent,
  joinBars,
  placedAt,
  type Score,
  type Spot,
  setAccidental,
  setDots,
  setLength,
  settleDoubts,
  shapeOf,
  splitBar,
  stepPitch,
  toggleFermata,
  toggleRest,
  toggleTie,
  toggleTriplet,
  ZERO,
} from '@stavelight/shared/score';

export interface Command {
  run: (score: Score, spot: Spot) => Edited | Score;
  /** The selected head is heard afterwards. */
  sounds?: boolean;
  /** Names the hint for when it changes nothing. */
  refusal?: string;
  /** It needs no selection. */
  isGlobal?: boolean;
}

const onNote = (run: Command['run']): Command => ({ run, sounds: true, refusal: 'note-only' });
const step = (steps: number): Command => onNote((score, spot) => stepPitch(score, spot, steps));
const accidental = (alter: number): Command => ({
  run: (score, spot) => setAccidental(score, spot, alter),
  sounds: true,
});
const length = (n: number, d: number): Command => ({ run: (score, spot) => setLength(score, spot, fraction(n, d)) });
const insert = (kind: 'note' | 'rest', side: 'before' | 'after'): Command => ({
  run: (score, spot) => insertEvent(score, spot, kind, side),
  sounds: true,
});

const dots = (count: number): Command => ({
  run(score, spot) {
    const placed = placedAt(score, spot.address);
    return setDots(score, spot, placed && shapeOf(placed).dots === count ? 0 : count);
  },
});

/** Selects the start of the bar that is `offset` bars on afterwards. */
const onBar = (change: (score: Score, spot: Spot) => Score, offset: number, refusal?: string): Command => ({
  refusal,
  run(score, spot) {
    const changed = change(score, spot);
    return { score: changed, spot: firstSpotIn(changed, { ...spot.address, bar: spot.address.bar + offset }) };
  },
});

/** Each is named by `editor.commands.ID`. */
export const COMMANDS = {
  higher: step(1),
  lower: step(-1),
  'octave-up': step(7),
  'octave-down': step(-7),
  'double-flat': accidental(-2),
  flat: accidental(-1),
  natural: accidental(0),
  sharp: accidental(1),
  'double-sharp': accidental(2),
  breve: length(2, 1),
  whole: length(1, 1),
  half: length(1, 2),
  quarter: length(1, 4),
  eighth: length(1, 8),
  sixteenth: length(1, 16),
  'thirty-second': length(1, 32),
  'sixty-fourth': length(1, 64),
  dot: dots(1),
  'double-dot': dots(2),
  triplet: { run: toggleTriplet, refusal: 'triplet' },
  tie: { run: toggleTie, refusal: 'tie' },
  rest: { run: toggleRest, sounds: true },
  fermata: { run: toggleFermata },
  delete: { run: deleteNote, refusal: 'empty-bar' },
  'note-after': insert('note', 'after'),
  'note-before': insert('note', 'before'),
  'rest-after': insert('rest', 'after'),
  'rest-before': insert('rest', 'before'),
  'chord-above': onNote((score, spot) => addChordNote(score, spot, 1)),
  'chord-below': onNote((score, spot) => addChordNote(score, spot, -1)),
  voice: { run: addVoice, sounds: true, refusal: 'voices' },
  'bar-before': onBar((score, { address }) => insertBar(score, address.bar, 'before'), 0),
  'bar-after': onBar((score, { address }) => insertBar(score, address.bar, 'after'), 1),
  'delete-bar': onBar((score, { address }) => deleteBar(score, address.bar), 0, 'only-bar'),
  'split-bar': onBar(
    (score, { address }) => splitBar(score, address.bar, placedAt(score, address)?.onset ?? ZERO),
    1,
    'split',
  ),
  'join-bars': onBar((score, { address }) => joinBars(score, address.bar), 0, 'join'),
  'looks-right': { run: (score, { address }) => settleDoubts(score, address.bar) },
} satisfies Record<string, Command>;

export type CommandId = keyof typeof COMMANDS;

/** The commands that set a length, by that length in whole notes. */
export const LENGTH_COMMANDS = new Map<number, CommandId>([
  [2, 'breve'],
  [1, 'whole'],
  [1 / 2, 'half'],
  [1 / 4, 'quarter'],
  [1 / 8, 'eighth'],
  [1 / 16, 'sixteenth'],
  [1 / 32, 'thirty-second'],
  [1 / 64, 'sixty-fourth'],
]);
