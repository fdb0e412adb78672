import { type Fraction, type Grace, type NoteEvent, type ScoreEvent, toNumber, ZERO } from '../score';
import { type Interval, type Pitch, samePitch } from '../theory';
import type { Cursor } from './cursor';
import type { MeasureReading, PartReading } from './part-reading';
import type { Loss } from './problems';
import { readDynamic } from './read-direction';
import { addSigns, graceValue, isTied, notations, readLength, readPitch } from './read-note';
import { child, isHidden, numberOf, textOf, type XmlNode } from './xml-tree';

interface Place {
  cursor: Cursor;
  division: number;
  transposition: Interval | undefined;
}

/** The notes on one stem. Those on another staff, or of another length, make an event of their own. */
interface Stem {
  at: Fraction;
  voice: string;
  events: { measure: MeasureReading; event: NoteEvent }[];
}

const MAX_GRACES = 32;

/** Turns the `note` elements of a part into events, and remembers what reaches from one note to a later one. */
export class NoteReader {
  private readonly slurs: PartReading['slurs'];
  private readonly losses: Set<Loss>;
  private readonly waitingGraces = new Map<string, Grace[]>();
  private readonly openSlurs = new Map<string, NoteEvent>();
  private stem: Stem = { at: ZERO, voice: '1', events: [] };

  constructor(slurs: PartReading['slurs'], losses: Set<Loss>) {
    this.slurs = slurs;
    this.losses = losses;
  }

  read(node: XmlNode, measure: MeasureReading, { cursor, division, transposition }: Place): void {
    const joinsChord = child(node, 'chord') !== undefined;
    const voice = textOf(node, 'voice') ?? (joinsChord ? this.stem.voice : `staff ${textOf(node, 'staff') ?? 1}`);
    const isRest = !child(node, 'pitch') && !child(node, 'unpitched');
    const pitch = isRest || this.isLeftOut(node) ? undefined : readPitch(node, transposition, this.losses);
    if (child(node, 'grace')) return pitch && this.addGrace(node, voice, pitch, joinsChord);

    const stated = (numberOf(node, 'duration') ?? 0) * division;
    const length = readLength(node, stated, division);
    if (length.duration.n === 0) return;
    if (!joinsChord) {
      this.stem = { at: cursor.at, voice, events: [] };
      cursor.advance(stated || toNumber(length.duration), length.duration);
    }

    let event: ScoreEvent;
    if (pitch) event = this.addNote(node, measure, pitch, length);
    else if (joinsChord) return;
    else {
      event = { kind: isRest && !this.isLeftOut(node) ? 'rest' : 'gap', ...length };
      if (event.kind === 'rest' && isWholeBar(node)) event.wholeBar = true;
      if (event.kind === 'rest') this.waitingGraces.delete(voice);
      measure.events.push({ at: this.stem.at, voice, event });
    }
    if (event.kind !== 'gap' && notations(node, 'fermata').length > 0) event.fermata = true;
    const dynamic = readDynamic(notations(node, 'dynamics')[0]);
    if (dynamic) event.dynamic = dynamic;
  }

  /** A hidden note spells out an ornament or helps the layout. With a syllable under it, it is part of the tune. */
  private isLeftOut(node: XmlNode): boolean {
    if (child(node, 'lyric')) return false;
    if (child(node, 'cue') && child(node, 'pitch') && !isHidden(node)) this.losses.add('cues');
    return isHidden(node) || child(node, 'cue') !== undefined;
  }

  private addNote(
    node: XmlNode,
    measure: MeasureReading,
    pitch: Pitch,
    length: Pick<NoteEvent, 'duration'>,
  ): NoteEvent {
    const { at, voice, events } = this.stem;
    let event = events.find(
      (known) => known.measure === measure && toNumber(known.event.duration) === toNumber(length.duration),
    )?.event;
    if (!event) {
      const graces = this.waitingGraces.get(voice);
      this.waitingGraces.delete(voice);
      event = { kind: 'note', ...length, notes: [], ...(graces && { graces }) };
      events.push({ measure, event });
      measure.events.push({ at, voice, event });
    }
    // A unison on one stem is one note.
    const note = event.notes.find((known) => samePitch(known.pitch, pitch)) ?? { pitch };
    if (!event.notes.includes(note)) event.notes.push(note);
    if (isTied(node)) note.tie = true;
    addSigns(event, node, this.losses);
    this.followSlurs(node, voice, event);
    return event;
  }

  private addGrace(node: XmlNode, voice: string, pitch: Pitch, joinsChord: boolean): void {
    const graces = this.waitingGraces.get(voice) ?? [];
    this.waitingGraces.set(voice, graces);
    const slash = child(node, 'grace')?.attributes.slash === 'yes';
    if (joinsChord && graces.length > 0) graces.at(-1)?.pitches.push(pitch);
    else if (graces.length < MAX_GRACES)
      graces.push({ pitches: [pitch], value: graceValue(node), ...(slash && { slash }) });
    this.followSlurs(node, voice, undefined);
  }

  /** A slur that starts or ends on a grace note has no `event` there, and is dropped. */
  private followSlurs(node: XmlNode, voice: string, event: NoteEvent | undefined): void {
    const slurs = notations(node, 'slur');
    for (const type of ['stop', 'start']) {
      for (const { attributes } of slurs.filter((slur) => slur.attributes.type === type)) {
        const key = `${voice} ${attributes.number ?? 1}`;
        const from = this.openSlurs.get(key);
        this.openSlurs.delete(key);
        if (event && type === 'start') this.openSlurs.set(key, event);
        else if (event && from && from !== event) this.slurs.push([from, event]);
      }
    }
  }
}

/** Whether a rest may be the centred one. It is only if it turns out to be alone in its voice. */
function isWholeBar(rest: XmlNode): boolean {
  return child(rest, 'rest')?.attributes.measure === 'yes' || textOf(rest, 'type') === undefined;
}
