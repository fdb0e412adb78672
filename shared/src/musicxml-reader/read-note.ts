import {
  type Articulation,
  type Fraction,
  fraction,
  type Lyric,
  type NoteEvent,
  noteLength,
  type Tuplet,
} from '../score';
import { type Interval, type Pitch, STEPS, spellMidi, toMidi, transposePitch } from '../theory';
import { isRounded, snap } from './cursor';
import { type Loss, MusicXmlError } from './problems';
import { child, children, isHidden, numberOf, textOf, within, type XmlNode } from './xml-tree';

const TYPES = 'long breve whole half quarter eighth 16th 32nd 64th 128th 256th 512th 1024th'.split(' ');
const ARTICULATIONS = new Map<string, Articulation[]>([
  ['staccato', ['staccato']],
  ['staccatissimo', ['staccato']],
  ['spiccato', ['staccato']],
  ['accent', ['accent']],
  ['tenuto', ['tenuto']],
  ['strong-accent', ['marcato']],
  ['detached-legato', ['staccato', 'tenuto']],
]);
const MAX_VERSES = 20;

/** The length of a note type such as "eighth", with its dots. */
export function typeLength(type: string | undefined, dots = 0, tuplet?: Tuplet): Fraction | undefined {
  const index = TYPES.indexOf(type ?? '');
  return index < 0 ? undefined : noteLength(2 ** (index - 2), Math.min(dots, 4), tuplet);
}

/** `stated` is the note's duration by the file, and `division` the unit it was counted in. */
export function readLength(node: XmlNode, stated: number, division: number): { duration: Fraction; tuplet?: Tuplet } {
  const change = child(node, 'time-modification');
  const [actual, normal] = ['actual-notes', 'normal-notes'].map((name) => within(numberOf(change, name), 1, 512));
  const ratio = actual && normal ? { actual, normal } : undefined;
  const notated = typeLength(textOf(node, 'type'), children(node, 'dot').length, ratio);
  const isNotated = notated && (stated <= 0 || isRounded(stated, notated, division));
  const duration = isNotated ? notated : snap(Math.max(0, stated));
  // The two notes of a tremolo are written as 2 in the time of 1, which needs no bracket.
  if (!ratio || Number.isInteger(Math.log2(ratio.actual / ratio.normal))) return { duration };
  const start = notations(node, 'tuplet').some(({ attributes }) => attributes.type === 'start');
  return { duration, tuplet: { ...ratio, ...(start && { start }) } };
}

/** As it sounds. A spoken note takes the pitch of its place on the staff. */
export function readPitch(node: XmlNode, transposition: Interval | undefined, losses: Set<Loss>): Pitch {
  const [pitch, unpitched] = [child(node, 'pitch'), child(node, 'unpitched')];
  const letter = pitch ? textOf(pitch, 'step') : (textOf(unpitched, 'display-step') ?? 'B');
  const step = STEPS.find((known) => known === letter?.toUpperCase());
  const octave = within(pitch ? numberOf(pitch, 'octave') : (numberOf(unpitched, 'display-octave') ?? 4), 0, 9);
  const alter = numberOf(pitch, 'alter') ?? 0;
  if (!step || octave === undefined || Math.abs(alter) > 3) throw new MusicXmlError('A note has no valid pitch.');
  if (!Number.isInteger(alter)) losses.add('microtones');

  const written = { step, alter: Math.trunc(alter) || 0, octave };
  const sounding = transposition ? transposePitch(written, transposition) : written;
  return Math.abs(sounding.alter) > 2 ? spellMidi(toMidi(sounding), sounding.alter > 0 ? 'sharp' : 'flat') : sounding;
}

export function isTied(node: XmlNode): boolean {
  return [...children(node, 'tie'), ...notations(node, 'tied')].some(({ attributes }) => attributes.type === 'start');
}

/** Any note of a chord may carry the signs of the whole chord. */
export function addSigns(event: NoteEvent, node: XmlNode, losses: Set<Loss>): void {
  const stem = textOf(node, 'stem');
  if (stem === 'up' || stem === 'down') event.stem ??= stem;
  const beam = textOf(children(node, 'beam').find(({ attributes }) => (attributes.number ?? '1') === '1'));
  if (beam === 'begin' || beam === 'continue' || beam === 'end') event.beam ??= beam;

  const marks = notations(node, 'articulations').flatMap((group) => group.children);
  const articulations = marks.flatMap(({ name }) => ARTICULATIONS.get(name) ?? []);
  if (articulations.length > 0) event.articulations = [...new Set([...(event.articulations ?? []), ...articulations])];
  if (notations(node, 'ornaments').length > 0) losses.add('ornaments');

  for (const lyric of children(node, 'lyric').flatMap(readLyric)) {
    event.lyrics ??= [];
    // A verse and a chorus can share a number.
    while (event.lyrics.some(({ verse }) => verse === lyric.verse)) lyric.verse++;
    event.lyrics.push(lyric);
  }
}

export function graceValue(node: XmlNode): Fraction {
  return typeLength(textOf(node, 'type')) ?? fraction(1, 8);
}

export function notations(node: XmlNode, name: string): XmlNode[] {
  return children(node, 'notations').flatMap((group) => children(group, name));
}

function readLyric(node: XmlNode): Lyric[] {
  const text = children(node, 'text')
    .map((part) => textOf(part)?.replace(/\p{Private_Use}/gu, '‿'))
    .filter((part) => part && part !== '‿')
    .join(child(node, 'elision') ? '‿' : '');
  if (!text || isHidden(node)) return [];
  // Sibelius writes "part1verse2".
  const verse = within(Number(/(\d+)\D*$/.exec(node.attributes.number?.slice(-20) ?? '')?.[1]), 1, MAX_VERSES) ?? 1;
  const syllabic = textOf(children(node, 'syllabic').at(-1));
  const hyphen = syllabic === 'begin' || syllabic === 'middle';
  const extend = children(node, 'extend').some(({ attributes }) => attributes.type !== 'stop');
  return [{ verse, text, ...(hyphen && { hyphen }), ...(extend && { extend }) }];
}
