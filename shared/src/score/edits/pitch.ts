import {
  diatonicIndex,
  fromDiatonicIndex,
  keyAlter,
  type Pitch,
  STEPS,
  type Step,
  samePitch,
  toMidi,
} from '../../theory';
import { add, compare, equals, ZERO } from '../fraction';
import type { Note, Score } from '../model';
import type { PlacedEvent } from '../resolve';
import { changeEvent, changeItem, withFields } from './change';
import { settleCorrected } from './doubts';
import { type Edited, measureAt, measuresOf, placedAt, resolveOnce, type Spot } from './spot';

/** The lowest and highest letters of a piano, A0 and C8. */
const LETTER_RANGE = { lowest: 5, highest: 56 };

/** One head of an event. */
interface Head {
  placed: PlacedEvent;
  index: number;
  pitch: Pitch;
}

/**
 * Moves a head by lines and spaces, past any that the chord already has. It takes the accidental in force there,
 * unless it moves by octaves. Notes tied to it move with it.
 */
export function stepPitch(score: Score, spot: Spot, steps: number): Edited {
  const head = headAt(score, spot);
  if (!head || steps === 0) return { score, spot };
  const chain = tiedChain(head);
  const taken = chain.flatMap(({ placed, index }) =>
    notesOf(placed).flatMap(({ pitch }, i) => (i === index ? [] : [diatonicIndex(pitch)])),
  );
  const byOctaves = steps % 7 === 0;
  let letter = diatonicIndex(head.pitch) + steps;
  while (taken.includes(letter)) letter += byOctaves ? steps : Math.sign(steps);
  if (steps > 0 ? letter > LETTER_RANGE.highest : letter < LETTER_RANGE.lowest) return { score, spot };
  const pitch = byOctaves
    ? fromDiatonicIndex(letter, head.pitch.alter)
    : pitchInForce(score, (chain[0] as Head).placed, letter);
  return repitch(score, spot, chain, pitch);
}

/** Moves a head to the nearest note of that name. */
export function setLetter(score: Score, spot: Spot, step: Step): Edited {
  const head = headAt(score, spot);
  if (!head) return { score, spot };
  const up = (STEPS.indexOf(step) - STEPS.indexOf(head.pitch.step) + 7) % 7;
  return stepPitch(score, spot, up > 3 ? up - 7 : up);
}

/** As on paper, the sign also holds for later notes on that line or space, up to the bar line or the next sign. */
export function setAccidental(score: Score, spot: Spot, alter: number): Edited {
  const head = headAt(score, spot);
  if (!head || head.pitch.alter === alter) return { score, spot };
  const later = headsOnLetter(score, head.placed, diatonicIndex(head.pitch)).filter(
    ({ placed }) => compare(placed.onset, head.placed.onset) > 0,
  );
  const nextSign = later.findIndex(({ pitch }) => pitch.alter !== head.pitch.alter);
  const affected = [head, ...(nextSign < 0 ? later : later.slice(0, nextSign))];
  return repitch(score, spot, affected.flatMap(tiedChain), { ...head.pitch, alter });
}

/** Ties a head to the following note on the same line or space, which takes its accidental, or removes its tie. */
export function toggleTie(score: Score, spot: Spot): Edited {
  const head = headAt(score, spot);
  if (!head) return { score, spot };
  const setTie = (source: Score, tie: boolean): Score =>
    changeNotes(source, head.placed, (notes) => changeItem(notes, head.index, (note) => withFields(note, { tie })));
  if (head.placed.tiedTo.has(head.index)) return { score: setTie(score, false), spot };

  const free = followingHeads(score, head.placed).filter(({ placed, index }) => !placed.tiedFrom.has(index));
  const sameSound = free.find(({ pitch }) => toMidi(pitch) === toMidi(head.pitch));
  const target = sameSound ?? free.find(({ pitch }) => diatonicIndex(pitch) === diatonicIndex(head.pitch));
  if (!target) return { score, spot };
  return { score: setTie(sameSound ? score : withPitch(score, tiedChain(target), head.pitch), true), spot };
}

/** What a note on this line or space means where an event stands, if it is printed with no sign of its own. */
export function pitchInForce(score: Score, at: Pick<PlacedEvent, 'address' | 'onset'>, letter: number): Pitch {
  const earlier = headsOnLetter(score, at, letter).findLast(
    ({ placed, index }) => compare(placed.onset, at.onset) < 0 && !placed.tiedFrom.has(index),
  );
  const inKey = keyAlter(measureAt(score, at.address)?.key.fifths ?? 0, fromDiatonicIndex(letter).step);
  return fromDiatonicIndex(letter, earlier?.pitch.alter ?? inKey);
}

export function notesOf({ event }: PlacedEvent): Note[] {
  return event.kind === 'note' ? event.notes : [];
}

export function lowestFirst(notes: Note[]): Note[] {
  return notes.toSorted((a, b) => diatonicIndex(a.pitch) - diatonicIndex(b.pitch));
}

export function changeNotes(score: Score, { address }: PlacedEvent, change: (notes: Note[]) => Note[]): Score {
  return changeEvent(score, address, (event) =>
    event.kind === 'note' ? { ...event, notes: change(event.notes) } : event,
  );
}

/** The head at the other end of a tie. */
export function tiePartner({ placed, index, pitch }: Head, direction: 'tiedFrom' | 'tiedTo'): Head | undefined {
  const other = placed[direction].get(index);
  const back = direction === 'tiedTo' ? 'tiedFrom' : 'tiedTo';
  return (other ? headsOf(other) : []).find(
    (head) => other?.[back].get(head.index) === placed && toMidi(head.pitch) === toMidi(pitch),
  );
}

function repitch(score: Score, spot: Spot, heads: Head[], pitch: Pitch): Edited {
  const changed = settleCorrected(withPitch(score, heads, pitch), spot.address, 'pitch');
  const { part, staff, bar, voice, event } = spot.address;
  const own = changed.parts[part]?.staves[staff]?.measures[bar]?.voices[voice]?.events[event];
  const note = own?.kind === 'note' ? own.notes.findIndex((one) => samePitch(one.pitch, pitch)) : 0;
  return { score: changed, spot: { ...spot, note } };
}

function withPitch(score: Score, heads: Head[], pitch: Pitch): Score {
  const moved = heads.reduce(
    (changed, { placed, index }) =>
      changeNotes(changed, placed, (notes) => changeItem(notes, index, (note) => ({ ...note, pitch }))),
    score,
  );
  return heads.reduce((changed, { placed }) => changeNotes(changed, placed, lowestFirst), moved);
}

function tiedChain(head: Head): Head[] {
  const chain = [head];
  for (let one = tiePartner(head, 'tiedFrom'); one; one = tiePartner(one, 'tiedFrom')) chain.unshift(one);
  for (let one = tiePartner(head, 'tiedTo'); one; one = tiePartner(one, 'tiedTo')) chain.push(one);
  return chain;
}

function headAt(score: Score, { address, note }: Spot): Head | undefined {
  const placed = placedAt(score, address);
  return placed && headsOf(placed)[note];
}

function headsOf(placed: PlacedEvent): Head[] {
  return notesOf(placed).map(({ pitch }, index) => ({ placed, index, pitch }));
}

/** In all voices of the measure, in the order they sound. */
function headsOnLetter(score: Score, { address }: Pick<PlacedEvent, 'address'>, letter: number): Head[] {
  return (measureAt(score, address)?.voices.flat() ?? [])
    .flatMap(headsOf)
    .filter(({ pitch }) => diatonicIndex(pitch) === letter)
    .sort((a, b) => compare(a.placed.onset, b.placed.onset));
}

/** Those that start on the staff as an event ends, its own voice first. */
function followingHeads(score: Score, { address, onset, duration }: PlacedEvent): Head[] {
  const end = add(onset, duration);
  const endsBar = equals(end, resolveOnce(score).bars[address.bar]?.length ?? ZERO);
  const voices = measuresOf(score, address)[address.bar + (endsBar ? 1 : 0)]?.voices ?? [];
  return [...(voices[address.voice] ?? []), ...voices.flat()]
    .filter((placed) => equals(placed.onset, endsBar ? ZERO : end))
    .flatMap(headsOf);
}
