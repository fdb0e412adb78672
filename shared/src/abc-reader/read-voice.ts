import { add, type Bar, type Fraction, type ScoreEvent, type Tuplet, ZERO } from '../score';
import { OTTAVA_NAMES } from '../score/abc/syntax';
import type { Clef, Key } from '../theory';
import { MAX_BARS, tooManyBars } from './limits';
import { applyBarRemark, applyBarSign, closeBar, isBarSign, openBar } from './read-bars';
import { type EventDraft, readEvent } from './read-event';
import type { AbcSource } from './source';
import type { BarElement, ClefElement, KeyElement, NoteElement, TuneElement, TuneStaff } from './tune';
import { middleShift, toClef, toKey, toMetre, toTempo } from './values';

/** One voice's share of a bar, with what that voice says about the bar as a whole. */
export interface VoiceMeasure {
  bar: Omit<Bar, 'id'>;
  key: Key | undefined;
  clefs: { at: Fraction; clef: Clef }[];
  events: EventDraft[];
  length: Fraction;
}

/** Collects one ABC voice into measures, line by line. */
export class VoiceReader {
  readonly measures: VoiceMeasure[] = [];
  program: number | undefined;
  private readonly source: AbcSource;
  private current = emptyMeasure();
  /** Changes in mid-bar, which a score can state only at the next bar line. */
  private next = emptyMeasure();
  private alters = new Map<string, number>();
  private tuplet: Tuplet | undefined;
  private inBeam = false;
  private ottava = 0;
  private shift = 0;
  private ending: number[] | undefined;
  private offset = 0;

  constructor(source: AbcSource, program: number | undefined) {
    this.source = source;
    this.program = program;
  }

  readLine(staff: TuneStaff, elements: TuneElement[], carriesClef: boolean): void {
    const offset = elements.find(({ startChar = -1 }) => startChar >= 0)?.startChar ?? this.offset;
    if (staff.clef && carriesClef) this.setClef(staff.clef, offset);
    // A second voice on a staff states no clef, but is written like the first.
    if (staff.clef) this.setShift(staff.clef);
    if (staff.key) this.setKey(staff.key);
    if (staff.meter) this.upcoming().bar.metre = toMetre(staff.meter, offset);
    for (const element of elements) this.read(element);
  }

  finish(): void {
    if (this.current.events.length > 0) this.endMeasure();
  }

  private read(element: TuneElement): void {
    switch (element.el_type) {
      case 'note':
        this.readNote(element, this.remarksBefore(element));
        break;
      case 'bar':
        this.remarksBefore(element);
        this.readBarLine(element);
        break;
      case 'clef':
        this.setClef(element, element.startChar);
        break;
      case 'key':
        this.setKey(element);
        break;
      case 'meter':
        this.upcoming().bar.metre = toMetre(element, element.startChar);
        break;
      case 'tempo':
        this.current.bar.tempo = toTempo(element, element.startChar);
        break;
      default:
    }
  }

  /** Applies the remarks that concern the bar or the voice, and returns those for the event. */
  private remarksBefore({ startChar, endChar }: NoteElement | BarElement): string[] {
    const remarks = this.source.remarksBetween(this.offset, startChar);
    this.offset = endChar;
    for (const text of remarks) {
      applyBarRemark(this.current.bar, text, startChar);
      if (text === 'no-ending') this.ending = undefined;
      this.ottava = [...OTTAVA_NAMES].find(([, name]) => name === text)?.[0] ?? this.ottava;
      const program = Number(/^program (\d+)$/.exec(text)?.[1]);
      if (program < 128) this.program = program;
    }
    return remarks;
  }

  private readNote(element: NoteElement, remarks: string[]): void {
    const hidden = remarks.flatMap((text) => (text.startsWith('!') ? text.split('!').filter(Boolean) : []));
    const decorations = [...(element.decoration ?? []), ...hidden];
    for (const sign of decorations) applyBarSign(this.current.bar, sign);
    if (element.rest?.type === 'spacer') return;
    if (element.startTriplet) {
      const actual = element.startTriplet;
      this.tuplet = { actual, normal: Math.round(actual * (element.tripletMultiplier ?? 1)), start: true };
    }
    const { tuplet, ottava, alters, shift, inBeam } = this;
    const signs = decorations.filter((sign) => !isBarSign(sign));
    const draft = readEvent(element, { tuplet, ottava, alters, shift, inBeam, remarks, signs }, this.source);
    this.tuplet = tuplet && !element.endTriplet ? { actual: tuplet.actual, normal: tuplet.normal } : undefined;
    this.inBeam = (inBeam || element.startBeam === true) && !element.endBeam;

    const bars = element.rest?.type.includes('multimeasure') ? Math.max(1, element.rest.text ?? 1) : 1;
    for (let bar = 0; bar < bars; bar++) {
      if (bar > 0) this.endMeasure();
      const event: ScoreEvent = bar > 0 ? { ...draft.event } : draft.event;
      this.current.events.push({ ...draft, event, onset: this.current.length });
      this.current.length = add(this.current.length, event.duration);
    }
  }

  private readBarLine(element: BarElement): void {
    const closesBar = this.current.events.length > 0;
    if (closesBar) this.endMeasure();
    const before = this.measures.at(-1)?.bar;
    if (before) closeBar(before, element, closesBar, this.source);
    if (element.type !== 'bar_thin') this.ending = undefined;
    this.ending = openBar(this.current.bar, element) ?? this.ending;
  }

  private endMeasure(): void {
    if (this.measures.length >= MAX_BARS) throw tooManyBars(this.offset);
    if (this.ending) this.current.bar.ending = this.ending;
    this.measures.push(this.current);
    [this.current, this.next] = [this.next, emptyMeasure()];
  }

  private upcoming(): VoiceMeasure {
    return this.current.events.length > 0 ? this.next : this.current;
  }

  private setClef(element: ClefElement, offset: number): void {
    if (element.transpose) this.source.notKept(offset, 'A transpose= setting');
    if (element.type === 'perc' || element.type === 'none') this.source.notKept(offset, `The clef "${element.type}"`);
    this.setShift(element);
    this.current.clefs.push({ at: this.current.length, clef: toClef(element) });
  }

  private setShift(clef: ClefElement): void {
    if (this.source.movesMiddle) this.shift = middleShift(clef);
  }

  private setKey(element: KeyElement): void {
    const { key, alters } = toKey(element);
    this.upcoming().key = key;
    this.alters = alters;
  }
}

function emptyMeasure(): VoiceMeasure {
  return { bar: {}, key: undefined, clefs: [], events: [], length: ZERO };
}
