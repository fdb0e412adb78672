import { findAccidentals } from '../engraving/accidentals';
import { beamGroups } from '../engraving/beams';
import { findOctaveLines } from '../engraving/octave-lines';
import { isInvisible, type Piece } from '../engraving/pieces';
import { add, compare, type Fraction, fraction, lcm, multiply, subtract } from '../fraction';
import type { ResolvedBar, ResolvedMeasure, ResolvedStaff } from '../resolve';
import { closingDirections, eventDirections, octaveShift, openingDirections } from './directions';
import { fillVoice, writtenBarLength } from './fill-voices';
import { MAX_VOICES } from './fit-limits';
import { type NoteContext, pieceElements } from './note';
import { attributes, clefElement, leftBarline, rightBarline } from './signatures';
import { element, textElement, type XmlChild, type XmlElement } from './xml';

const TICKS_PER_WHOLE = 1920;

/** Something that happens to a whole staff at a moment inside a bar. */
interface StaffMark {
  bar: number;
  at: Fraction;
  xml: XmlElement;
}

/** The measures of one part. Tempo and jumps are written in the top part only. */
export function writeMeasures(bars: ResolvedBar[], staves: ResolvedStaff[], isTopPart: boolean): XmlElement[] {
  const filled = staves.map(({ measures }) =>
    measures.map((measure, bar) => fillMeasure(measure, bars[bar] as ResolvedBar)),
  );
  const marks = staves.map(({ measures }, index) => staffMarks(measures, index + 1));
  const lengths = [...filled.flat(3).map((piece) => piece.duration), ...marks.flat().map((mark) => mark.at)];
  const perWhole = lengths.reduce((all, { d }) => lcm(all, d), 4);
  const toDivisions = (length: Fraction): number => multiply(length, fraction(perWhole)).n;
  const partState = { toDivisions, openSlurs: [], openWords: new Set<string>() };

  return bars.map((resolved, index) => {
    const { bar, number, newTempo, length } = resolved;
    const measures = staves.map((staff) => staff.measures[index] as ResolvedMeasure);
    const voices = measures.flatMap((measure, staff) => {
      const accidentals = findAccidentals(measure);
      return (filled[staff]?.[index] ?? []).flatMap((pieces, voice) => {
        if (pieces.length === 0) return [];
        const where = { staff: staff + 1, voice: staff * MAX_VOICES + voice + 1 };
        const context = { ...partState, ...where, accidentals, beams: beamGroups(pieces, resolved) };
        const own = voice === 0 ? (marks[staff] ?? []).filter((mark) => mark.bar === index) : [];
        return [voiceElements(pieces, own, context)];
      });
    });
    const backup = move('backup', toDivisions(writtenBarLength(length)));
    return element(
      'measure',
      { number: bar.partial && index > 0 ? `X${index}` : number, implicit: bar.partial && 'yes' },
      leftBarline(bar, bars[index - 1]?.bar),
      attributes(resolved, measures, index === 0 ? perWhole / 4 : undefined),
      isTopPart && openingDirections(bar, newTempo),
      voices.map((voice, i) => [i > 0 && backup, voice]),
      isTopPart && closingDirections(bar),
      rightBarline(bar, bars[index + 1]?.bar),
    );
  });
}

/** The first voice is always written, since a staff may not be empty; others only if they show something. */
function fillMeasure({ voices }: ResolvedMeasure, { length }: ResolvedBar): Piece[][] {
  return (voices.length > 0 ? voices : [[]]).map((events, voice) => {
    const pieces = fillVoice(events, writtenBarLength(length));
    const shows = (piece: Piece): boolean => {
      const event = piece.source?.event;
      return !isInvisible(piece) || Boolean(event?.chordSymbol ?? event?.dynamic ?? event?.words);
    };
    return voice === 0 || pieces.some(shows) ? pieces : [];
  });
}

function staffMarks(measures: ResolvedMeasure[], staff: number): StaffMark[] {
  const lines = findOctaveLines(measures);
  const shifts = lines.flatMap(({ octaves, events }): StaffMark[] => {
    const [first, last] = [events[0], events.at(-1)];
    if (!first || !last) return [];
    const { bar } = last.address;
    // The line stops before the next note that is not under it, even while another voice still holds one.
    const later = (measures[bar]?.voices.flat() ?? []).filter(
      ({ event, onset }) => event.kind === 'note' && compare(onset, last.onset) > 0,
    );
    const [end] = [add(last.onset, last.duration), ...later.map(({ onset }) => onset)].sort(compare) as [Fraction];
    // MuseScore rounds a line's ends to its ticks, then misplaces notes by an octave. Without it they are right.
    if (TICKS_PER_WHOLE % first.onset.d !== 0 || TICKS_PER_WHOLE % end.d !== 0) return [];
    return [
      { bar: first.address.bar, at: first.onset, xml: octaveShift(octaves, 'start', staff, staff) },
      { bar, at: end, xml: octaveShift(octaves, 'stop', staff, staff) },
    ];
  });
  const clefs = measures.flatMap(({ clefChanges }, bar) =>
    clefChanges.map(({ at, clef }) => ({ bar, at, xml: element('attributes', {}, clefElement(clef, staff)) })),
  );
  return [...shifts, ...clefs].sort((a, b) => a.bar - b.bar || compare(a.at, b.at));
}

function voiceElements(pieces: Piece[], marks: StaffMark[], context: NoteContext): XmlChild {
  const waiting = [...marks];
  const marksUpTo = (position: Fraction): XmlChild => {
    const due = waiting.splice(0, waiting.filter(({ at }) => compare(at, position) <= 0).length);
    return due.map(({ at, xml }) => {
      const late = context.toDivisions(subtract(position, at));
      return late === 0 ? xml : [move('backup', late), xml, move('forward', late)];
    });
  };
  return pieces.map((piece) => [
    marksUpTo(piece.onset),
    piece.first && piece.source && eventDirections(piece.source.event, context.staff),
    pieceElements(piece, context),
    marksUpTo(add(piece.onset, piece.duration)),
  ]);
}

function move(way: 'backup' | 'forward', divisions: number): XmlElement {
  return element(way, {}, textElement('duration', divisions));
}
