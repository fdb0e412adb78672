import { diatonicIndex, type Pitch, pitchAtPosition } from '../../theory';
import { ZERO } from '../fraction';
import type { NoteEvent, Score, ScoreEvent } from '../model';
import { type EventAddress, type PlacedEvent, QUARTER } from '../resolve';
import { changeEvent, wholeBarRest, withFields } from './change';
import { settleCorrected } from './doubts';
import { spliceEvents } from './fit-bar';
import { changeNotes, lowestFirst, notesOf, pitchInForce } from './pitch';
import { beamByBeat } from './rhythm';
import {
  type Edited,
  isPrinted,
  measureAt,
  measuresOf,
  nearestSpot,
  placedAt,
  resolveOnce,
  type Spot,
  signaturesAt,
} from './spot';

const MIDDLE_LINE = 4;
const MAX_VOICES = 4;
const THIRD = 2;

/** Adds a note or rest like the one pointed at. In a silent bar it takes the place of the whole-bar rest. */
export function insertEvent(score: Score, spot: Spot, kind: 'note' | 'rest', side: 'before' | 'after'): Edited {
  const placed = placedAt(score, spot.address);
  const model = placed && isPrinted(placed) && !placed.fillsBar ? placed.event : undefined;
  const timing = {
    duration: model?.duration ?? QUARTER,
    ...(model?.tuplet && { tuplet: { actual: model.tuplet.actual, normal: model.tuplet.normal } }),
    ...(placed?.fillsBar && marksOf(placed.event)),
  };
  const event: ScoreEvent =
    kind === 'rest' ? { kind, ...timing } : { kind, ...timing, notes: [{ pitch: likelyPitch(score, spot) }] };
  if (event.kind === 'note' && model?.kind === 'note') {
    Object.assign(event, model.stem && { stem: model.stem }, model.ottava && { ottava: model.ottava });
  }
  const address = { ...spot.address, event: spot.address.event + (model && side === 'after' ? 1 : 0) };
  const spliced = spliceEvents(score, address, placed?.fillsBar ? 1 : 0, [event]);
  return { score: beamByBeat(spliced, address, event), spot: { address, note: 0 } };
}

/** Takes a head from its chord, or a note or rest from its bar. The last one of a measure leaves a whole-bar rest. */
export function deleteNote(score: Score, spot: Spot): Edited {
  const placed = placedAt(score, spot.address);
  if (!placed || !isPrinted(placed)) return { score, spot };
  const { address } = placed;
  const select = (changed: Score): Edited => ({ score: changed, spot: nearestSpot(changed, spot) });
  if (notesOf(placed).length > 1) {
    const thinned = changeNotes(score, placed, (notes) => notes.toSpliced(spot.note, 1));
    return select(settleCorrected(thinned, address, 'pitch'));
  }

  const voices = measureAt(score, address)?.voices ?? [];
  if (voices.flat().filter(isPrinted).length > 1) {
    const next = voices[address.voice]?.find((one) => one.address.event > address.event && isPrinted(one));
    const handedOn = next ? changeEvent(score, next.address, (event) => inherit(event, placed.event)) : score;
    return select(spliceEvents(handedOn, address, 1, []));
  }
  if (placed.fillsBar) return { score, spot };
  const rest = { ...marksOf(placed.event), ...wholeBarRest(resolveOnce(score).bars[address.bar]?.length ?? QUARTER) };
  const count = voices[address.voice]?.at(-1)?.address.event ?? 0;
  return select(spliceEvents(score, { ...address, event: 0 }, count + 1, [rest]));
}

/** Turns a note or chord into a rest of its length, or a rest into a note. */
export function toggleRest(score: Score, spot: Spot): Edited {
  const placed = placedAt(score, spot.address);
  if (!placed || !isPrinted(placed)) return { score, spot };
  const { event, duration, address } = placed;
  const kept = { duration, ...(event.tuplet && { tuplet: event.tuplet }), ...marksOf(event) };
  const changed: ScoreEvent =
    event.kind === 'note'
      ? { kind: 'rest', ...kept }
      : { kind: 'note', ...kept, notes: [{ pitch: likelyPitch(score, spot) }] };
  const toggled = changeEvent(score, address, () => changed);
  return {
    score: settleCorrected(beamByBeat(toggled, address, changed), address, 'pitch'),
    spot: { address, note: 0 },
  };
}

/** Adds a head a third above (1) or below (-1) the chord. */
export function addChordNote(score: Score, spot: Spot, direction: 1 | -1): Edited {
  const placed = placedAt(score, spot.address);
  const notes = placed ? lowestFirst(notesOf(placed)) : [];
  const outer = notes.at(direction > 0 ? -1 : 0);
  if (!placed || !outer) return { score, spot };
  const pitch = pitchInForce(score, placed, diatonicIndex(outer.pitch) + THIRD * direction);
  if (pitch.octave < 0 || pitch.octave > 8) return { score, spot };
  const changed = changeNotes(score, placed, () => lowestFirst([...notes, { pitch }]));
  return {
    score: settleCorrected(changed, spot.address, 'pitch'),
    spot: { ...spot, note: direction > 0 ? notes.length : 0 },
  };
}

/** Starts another voice in the measure, with one note a third below the one pointed at. */
export function addVoice(score: Score, spot: Spot): Edited {
  const voices = measureAt(score, spot.address)?.voices ?? [];
  const unused = voices.findIndex((events) => events.length === 0);
  const address = { ...spot.address, voice: unused < 0 ? voices.length : unused, event: 0 };
  if (address.voice >= MAX_VOICES) return { score, spot };
  const letter = Math.max(0, diatonicIndex(likelyPitch(score, spot)) - THIRD);
  const pitch = pitchInForce(score, { address, onset: ZERO }, letter);
  const event: NoteEvent = { kind: 'note', duration: QUARTER, notes: [{ pitch }] };
  return { score: spliceEvents(score, address, 0, [event]), spot: { address, note: 0 } };
}

/** The head pointed at, else the last note before it in this bar or the one before, else the middle line. */
function likelyPitch(score: Score, { address, note }: Spot): Pitch {
  const placed = placedAt(score, address);
  const own = placed && notesOf(placed)[note]?.pitch;
  if (own) return own;
  const nearby = measuresOf(score, address)
    .slice(Math.max(0, address.bar - 1), address.bar + 1)
    .flatMap(({ voices }) => voices[address.voice] ?? [])
    .filter((other) => isBefore(other, address))
    .flatMap(notesOf);
  const letter = nearby.at(-1)?.pitch ?? pitchAtPosition(signaturesAt(score, address).clef, MIDDLE_LINE);
  return pitchInForce(score, { address, onset: placed?.onset ?? ZERO }, diatonicIndex(letter));
}

function isBefore({ address }: PlacedEvent, other: EventAddress): boolean {
  return address.bar < other.bar || address.event < other.event;
}

/** What belongs to a moment of the piece more than to the note that stands there. */
function marksOf({ fermata, dynamic, chordSymbol, words }: ScoreEvent): Omit<ScoreEvent, 'kind' | 'duration'> {
  return withFields({}, { fermata, dynamic, chordSymbol, words });
}

/** A speck that was read as a note may have been given the signs and the syllable of the real note after it. */
function inherit(heir: ScoreEvent, deleted: ScoreEvent): ScoreEvent {
  const marked = { ...marksOf(deleted), ...heir };
  if (marked.kind !== 'note' || deleted.kind !== 'note') return marked;
  return withFields(marked, {
    lyrics: marked.lyrics ?? deleted.lyrics,
    slurStarts: marked.slurStarts ?? deleted.slurStarts,
  });
}
