import {
  type Articulation,
  DYNAMICS,
  type Fraction,
  fraction,
  multiply,
  type NoteEvent,
  type ScoreEvent,
  type Tuplet,
  ZERO,
} from '../score';
import type { AbcSource } from './source';
import type { NoteElement } from './tune';
import { toLength, toText } from './values';

/** An event whose pitches are still to be worked out, since they depend on the clefs of the whole staff. */
export interface EventDraft {
  event: ScoreEvent;
  element: NoteElement;
  onset: Fraction;
  /** What the key signature does to each letter at this point. */
  alters: Map<string, number>;
  /** Letters between what is written and what is meant. */
  shift: number;
  remarks: string[];
}

interface EventContext extends Pick<EventDraft, 'alters' | 'shift' | 'remarks'> {
  tuplet: Tuplet | undefined;
  ottava: number;
  inBeam: boolean;
  signs: string[];
}

const ARTICULATIONS = new Map<string, Articulation>([
  ['staccato', 'staccato'],
  ['accent', 'accent'],
  ['tenuto', 'tenuto'],
  ['marcato', 'marcato'],
  ['umarcato', 'marcato'],
]);

export function readEvent(element: NoteElement, context: EventContext, source: AbcSource): EventDraft {
  const { tuplet, signs, remarks, alters, shift } = context;
  const type = element.rest?.type ?? 'note';
  // abcjs stretches a semibreve rest to the opening metre; bar-long rests get their length later.
  const written = toLength(type === 'whole' || type.includes('multimeasure') ? 1 : element.duration, element.startChar);
  const duration = tuplet ? multiply(written, fraction(tuplet.normal, tuplet.actual)) : written;
  const event: ScoreEvent = element.pitches
    ? { kind: 'note', duration, notes: [], ...noteDetails(element, context) }
    : { kind: type.startsWith('invisible') ? 'gap' : 'rest', duration };
  if (tuplet) event.tuplet = tuplet;

  for (const sign of signs) {
    const dynamic = DYNAMICS.find((known) => known === sign);
    const articulation = ARTICULATIONS.get(sign);
    if (dynamic) event.dynamic = dynamic;
    else if (sign.endsWith('fermata')) event.fermata = true;
    else if (articulation && event.kind === 'note')
      event.articulations = [...(event.articulations ?? []), articulation];
    else source.notKept(element.startChar, `The sign !${sign}!`);
  }
  for (const { name, position } of element.chord ?? []) {
    if (position === 'default') event.chordSymbol = toText(name).replaceAll('♯', '#').replaceAll('♭', 'b');
    else event.words = [event.words, toText(name)].filter(Boolean).join(' ');
  }
  return { event, element, onset: ZERO, alters, shift, remarks };
}

function noteDetails(
  element: NoteElement,
  { ottava, inBeam }: EventContext,
): Partial<Omit<NoteEvent, 'kind' | 'duration' | 'notes'>> {
  const carriers = [element, ...(element.pitches ?? [])];
  const slurStarts = carriers.flatMap(({ startSlur }) => startSlur ?? []).length;
  const slurEnds = carriers.flatMap(({ endSlur }) => endSlur ?? []).length;
  const beam = element.startBeam ? 'begin' : element.endBeam ? 'end' : inBeam ? 'continue' : 'none';
  return {
    ...(element.duration < 0.25 && { beam }),
    ...(slurStarts > 0 && { slurStarts }),
    ...(slurEnds > 0 && { slurEnds }),
    ...(ottava !== 0 && { ottava }),
  };
}
