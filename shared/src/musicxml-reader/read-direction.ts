import { type Bar, DYNAMICS, type Dynamic, equals, fraction, type Tempo, toNumber } from '../score';
import { typeLength } from './read-note';
import { child, children, isHidden, textOf, toFinite, type XmlNode } from './xml-tree';

export type Signs = Pick<Bar, 'segno' | 'coda' | 'jump' | 'fine' | 'toCoda'>;

/** What one `direction` or `sound` element says. */
export interface Direction {
  tempo?: Tempo | undefined;
  signs: Signs;
  dynamic?: Dynamic | undefined;
  words?: string | undefined;
  /** An octave line starts here, or with 0 ends. */
  ottava?: number | undefined;
}

const BPM_RANGE = { least: 5, most: 1000 };
const NEAREST_DYNAMICS: [RegExp, Dynamic][] = [
  [/^p{4,}$/, 'ppp'],
  [/^f{4,}$/, 'fff'],
  [/^(s?f+[zp]+|sf+|rfz?)$/, 'sfz'],
];

export function readDirection(node: XmlNode): Direction {
  const sound = (node.name === 'sound' ? node : child(node, 'sound'))?.attributes ?? {};
  const types = children(node, 'direction-type')
    .flatMap((type) => type.children)
    .filter((type) => !isHidden(type));
  const find = (name: string): XmlNode | undefined => types.find((type) => type.name === name);
  const words = toPlainWords(types.flatMap((type) => (type.name === 'words' ? type.text : [])).join(''));
  const tempo = readTempo(find('metronome'), toFinite(sound.tempo), words);
  const signs = readSigns(sound, words ?? '', find);
  const isSaid = tempo !== undefined || signs.jump || signs.fine || signs.toCoda || signs.coda;
  return {
    tempo,
    signs,
    dynamic: readDynamic(find('dynamics')),
    words: isSaid ? undefined : words,
    ottava: readOctaveLine(find('octave-shift')),
  };
}

export function readDynamic(node: XmlNode | undefined): Dynamic | undefined {
  const [mark] = node?.children ?? [];
  const name = (mark?.name === 'other-dynamics' ? textOf(mark) : mark?.name) ?? '';
  return DYNAMICS.find((known) => known === name) ?? NEAREST_DYNAMICS.find(([pattern]) => pattern.test(name))?.[1];
}

/** Private characters are signs of a music font that we do not have. */
function toPlainWords(text: string): string | undefined {
  return text.replace(/[\s\p{Private_Use}]+/gu, ' ').trim() || undefined;
}

function readTempo(mark: XmlNode | undefined, quarters: number | undefined, words?: string): Tempo | undefined {
  const isSpeed = (bpm = 0): boolean => bpm >= BPM_RANGE.least && bpm <= BPM_RANGE.most;
  const text = words?.replace(/[ (=]+$|^[ )]+/g, '').replace(/ ?\( ?\)/, '');
  const beat = typeLength(textOf(mark, 'beat-unit'), children(mark, 'beat-unit-dot').length);
  // A mark may read "ca. 60" or "60-66".
  const printed = toFinite(/\d+([.,]\d+)?/.exec(textOf(mark, 'per-minute') ?? '')?.[0]);
  if (beat && printed && isSpeed(4 * printed * toNumber(beat))) {
    return { bpm: printed, ...(!equals(beat, fraction(1, 4)) && { beat }), ...(text && { text }) };
  }
  if (!quarters || !isSpeed(quarters)) return undefined;
  return { bpm: Math.round(quarters), ...(text && { text }), implied: true };
}

/** Many programs print "D.C. al Fine" as plain words, and say nothing of how it is played. */
function readSigns(sound: XmlNode['attributes'], words: string, find: (name: string) => unknown): Signs {
  const daCapo = sound.dacapo === 'yes' || /^(D\. ?C\b|DC\b|da capo)/i.test(words);
  const dalSegno = sound.dalsegno !== undefined || /^(D\. ?S\b|DS\b|dal segno)/i.test(words);
  const toCoda = sound.tocoda !== undefined || /^(to|al) coda/i.test(words);
  if (daCapo || dalSegno) return { jump: dalSegno ? 'dal-segno' : 'da-capo' };
  if (toCoda) return { toCoda };
  return {
    ...((sound.fine !== undefined || /^fine\.?$/i.test(words)) && { fine: true }),
    ...((sound.segno !== undefined || find('segno') !== undefined) && { segno: true }),
    ...((sound.coda !== undefined || find('coda') !== undefined) && { coda: true }),
  };
}

/** MusicXML names the way the notes are moved on the page, so 8va is a shift down. */
function readOctaveLine(node: XmlNode | undefined): number | undefined {
  const { type, size = '8' } = node?.attributes ?? {};
  if (type === 'stop') return 0;
  const octaves = Number(size) >= 15 ? 2 : 1;
  return type === 'down' ? octaves : type === 'up' ? -octaves : undefined;
}
