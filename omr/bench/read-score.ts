import { type Measure, type Signs, type StaffMeasures, sameNote, TOLERANCE } from './notes';
import { all, first, numberOf, readXml, textOf, type XmlNode } from './xml';

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const USUAL_CLEF_LINES: Record<string, number> = { G: 2, F: 4, C: 3 };
const MAX_STAVES = 99;

interface SignChange {
  at: number;
  /** Counted from 1; 0 is every staff. */
  staff: number;
  signs: Partial<Signs>;
}

/** Every staff of a MusicXML or .mxl file that holds a note, top to bottom, whatever the parts are. */
export function readScore(file: string): StaffMeasures[] {
  return measuresByPart(readXml(file))
    .flatMap(readPart)
    .filter((staff) => staff.some(({ notes }) => notes.length > 0));
}

function measuresByPart(root: XmlNode): XmlNode[][] {
  if (root.name === 'score-partwise') return all(root, 'part').map((part) => all(part, 'measure'));
  if (root.name !== 'score-timewise') throw new Error(`not MusicXML: <${root.name}>`);
  const slices = all(root, 'measure').flatMap((measure) => all(measure, 'part'));
  return [...new Set(slices.map(({ attrs }) => attrs.id))].map((id) => slices.filter(({ attrs }) => attrs.id === id));
}

function readPart(measureNodes: XmlNode[]): StaffMeasures[] {
  const staffCount = measureNodes
    .flatMap(({ children }) => children)
    .reduce((count, node) => Math.max(count, numberOf(node, node.name === 'note' ? 'staff' : 'staves', 1)), 1);
  if (!(staffCount <= MAX_STAVES)) throw new Error('impossible staff number');
  const staves = Array.from({ length: staffCount }, (): StaffMeasures => []);
  const inForce = staves.map((): Signs => ({ key: '0', time: null, clef: 'G2:0' }));
  let divisions = 1;

  for (const measureNode of measureNodes) {
    const measures = inForce.map((signs): Measure => ({ ...signs, notes: [], syllables: [] }));
    const changes: SignChange[] = [];
    let [cursor, onset] = [0, 0];
    for (const node of measureNode.children) {
      const duration = numberOf(node, 'duration', 0) / divisions;
      if (node.name === 'backup') cursor = Math.max(0, cursor - duration);
      if (node.name === 'forward') cursor += duration;
      if (node.name === 'attributes') {
        divisions = numberOf(node, 'divisions', divisions);
        changes.push(...node.children.flatMap((sign) => readSign(sign, cursor)));
      }
      if (node.name !== 'note' || first(node, 'grace')) continue;
      if (!first(node, 'chord')) [onset, cursor] = [cursor, cursor + duration];
      addNote(measures[Math.max(1, numberOf(node, 'staff', 1)) - 1]!, node, onset, duration);
    }

    changes.sort((a, b) => a.at - b.at);
    for (const [index, measure] of measures.entries()) {
      const firstOnset = Math.min(...measure.notes.map((note) => note.onset));
      for (const { at, signs } of changes.filter(({ staff }) => staff === 0 || staff === index + 1)) {
        Object.assign(inForce[index]!, signs);
        if (at <= firstOnset + TOLERANCE) Object.assign(measure, signs);
      }
      staves[index]!.push(measure);
    }
  }
  return staves;
}

function readSign(node: XmlNode, at: number): SignChange[] {
  const change = (signs: Partial<Signs>, usualStaff = 0) => [
    { at, staff: Number(node.attrs.number ?? usualStaff), signs },
  ];
  if (node.name === 'key') return change({ key: String(numberOf(node, 'fifths', 0)) });
  if (node.name === 'time') {
    const printed = !isHidden(node) && first(node, 'beats');
    return change({ time: printed ? `${textOf(node, 'beats')}/${textOf(node, 'beat-type')}` : null });
  }
  if (node.name !== 'clef') return [];
  const sign = textOf(node, 'sign');
  const line = numberOf(node, 'line', USUAL_CLEF_LINES[sign] ?? 0);
  return change({ clef: `${sign}${line}:${numberOf(node, 'clef-octave-change', 0)}` }, 1);
}

function addNote(measure: Measure, node: XmlNode, onset: number, duration: number): void {
  measure.syllables.push(...syllablesOf(node));
  const pitch = first(node, 'pitch');
  if (!pitch || isHidden(node)) return;
  const semitone = (SEMITONES[textOf(pitch, 'step')] ?? Number.NaN) + Math.round(numberOf(pitch, 'alter', 0));
  const note = { midi: 12 * (numberOf(pitch, 'octave', Number.NaN) + 1) + semitone, onset, duration };
  const isUnison = measure.notes.some((other) => sameNote(other, note));
  if (!isUnison) measure.notes.push(note);
}

/** In lower case, without punctuation or verse numbers. */
function syllablesOf(note: XmlNode): string[] {
  return all(note, 'lyric')
    .filter((lyric) => !isHidden(lyric))
    .map((lyric) => all(lyric, 'text').map(({ text }) => text))
    .map((texts) => texts.join('').normalize('NFKC').toLowerCase().replace(/\P{L}/gu, ''))
    .filter(Boolean);
}

function isHidden(node: XmlNode): boolean {
  return node.attrs['print-object'] === 'no';
}
