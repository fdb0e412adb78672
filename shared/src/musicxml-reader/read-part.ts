import { compare, type Fraction, ZERO } from '../score';
import type { Interval } from '../theory';
import { Cursor } from './cursor';
import { NoteReader } from './note-reader';
import type { BarReading, MeasureReading, PartReading, StaffReading } from './part-reading';
import { type Loss, MusicXmlError, READER_LIMITS } from './problems';
import { readClef, readKey, readMetre, readTransposition } from './read-attributes';
import { readDirection } from './read-direction';
import { readHarmony } from './read-harmony';
import { child, children, numberOf, toFinite, within, type XmlNode } from './xml-tree';

/** Walks the measures of one part, in the order of the file. */
export function readPart(measures: XmlNode[], losses: Set<Loss>): PartReading {
  const reader = new PartReader(losses);
  for (const [index, measure] of measures.entries()) {
    try {
      reader.readMeasure(measure);
    } catch (error) {
      if (!(error instanceof MusicXmlError)) throw error;
      throw new MusicXmlError(`Bar ${measure.attributes.number?.slice(0, 10) ?? index + 1}: ${error.message}`);
    }
  }
  return reader.reading;
}

class PartReader {
  readonly reading: PartReading = { staves: [{ kind: undefined, measures: [] }], bars: [], slurs: [] };
  private readonly notes: NoteReader;
  private readonly losses: Set<Loss>;
  /** In whole notes. */
  private division = 1 / 4;
  private transposition: Interval | undefined;
  private cursor = new Cursor();

  constructor(losses: Set<Loss>) {
    this.losses = losses;
    this.notes = new NoteReader(this.reading.slurs, losses);
  }

  readMeasure(measure: XmlNode): void {
    const isImplicit = measure.attributes.implicit === 'yes';
    const bar: BarReading = { isImplicit, length: ZERO, tempos: [], signs: [], barlines: [] };
    this.reading.bars.push(bar);
    const cursor = (this.cursor = new Cursor());

    for (const node of measure.children) {
      if (node.name === 'note') {
        const { division, transposition } = this;
        this.notes.read(node, this.measureOf(numberOf(node, 'staff')), { cursor, division, transposition });
      } else if (node.name === 'backup' || node.name === 'forward') {
        cursor.move((node.name === 'backup' ? -1 : 1) * this.time(node, 'duration'));
      } else if (node.name === 'attributes') this.readAttributes(node, bar);
      else if (node.name === 'direction' || node.name === 'sound') this.readDirection(node, bar);
      else if (node.name === 'harmony') this.readHarmony(node);
      else if (node.name === 'barline') bar.barlines.push(node);
    }
    bar.length = cursor.furthest;
  }

  private readAttributes(node: XmlNode, bar: BarReading): void {
    const divisions = numberOf(node, 'divisions') ?? 0;
    if (divisions > 0) this.division = 1 / (4 * divisions);
    this.staffOf(numberOf(node, 'staves'));

    const transpose = child(node, 'transpose');
    if (transpose) this.transposition = readTransposition(transpose);
    if (this.transposition && this.transposition.semitones % 12 !== 0) this.losses.add('transposed');

    const time = child(node, 'time');
    if (time) bar.metre = readMetre(time);

    // The score changes key only at a bar line, so one in mid-bar waits for the next.
    const barsLater = compare(this.cursor.at, ZERO) > 0 ? 1 : 0;
    for (const key of children(node, 'key')) {
      const number = toFinite(key.attributes.number);
      for (const staff of number ? [number] : this.reading.staves.map((_, index) => index + 1)) {
        this.measureOf(staff, barsLater).key = readKey(key, this.transposition);
      }
    }
    for (const each of children(node, 'clef')) {
      const number = toFinite(each.attributes.number);
      const { clef, kind } = readClef(each, this.transposition);
      this.staffOf(number).kind ??= kind;
      const measure = this.measureOf(number);
      if (barsLater) measure.clefChanges = [...(measure.clefChanges ?? []), { at: this.cursor.at, clef }];
      else measure.clef = clef;
    }
  }

  private readDirection(node: XmlNode, bar: BarReading): void {
    const { tempo, signs, dynamic, words, ottava } = readDirection(node);
    const at = this.timeOf(node);
    const measure = this.measureOf(numberOf(node, 'staff'));
    if (tempo) bar.tempos.push({ at, tempo });
    bar.signs.push({ at, signs });
    if (dynamic || words) measure.marks.push({ at, ...(dynamic && { dynamic }), ...(words && { words }) });
    if (ottava !== undefined) measure.octaveLines.push({ at: this.cursor.at, ottava });
  }

  private readHarmony(node: XmlNode): void {
    const chordSymbol = readHarmony(node, this.transposition);
    if (chordSymbol) this.measureOf(numberOf(node, 'staff')).marks.push({ at: this.timeOf(node), chordSymbol });
  }

  private timeOf(node: XmlNode): Fraction {
    return this.cursor.offsetBy(this.time(node, 'offset'));
  }

  private time(node: XmlNode, name: string): number {
    return (numberOf(node, name) ?? 0) * this.division;
  }

  private staffOf(number = 1): StaffReading {
    const { staves } = this.reading;
    if (number > READER_LIMITS.maxStaves) throw new MusicXmlError(`It has over ${READER_LIMITS.maxStaves} staves.`);
    const count = within(number, 1, READER_LIMITS.maxStaves) ?? 1;
    while (staves.length < count) staves.push({ kind: undefined, measures: [] });
    return staves[count - 1] as StaffReading;
  }

  private measureOf(staff: number | undefined, barsLater = 0): MeasureReading {
    const { measures } = this.staffOf(staff);
    return (measures[this.reading.bars.length - 1 + barsLater] ??= { events: [], marks: [], octaveLines: [] });
  }
}
