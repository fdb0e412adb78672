import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Score, ScoreEvent } from '@stavelight/shared/score';
import opentype from 'opentype.js';
import sharp from 'sharp';
import type { Raster } from '../../../image/raster';
import { type RecognizeOptions, recognize } from '../../../recognize';
import { toRaster, toSharp } from '../../../regression/pictures';

const FONT_FILES = {
  roman: 'academico/Academico_0.902.otf',
  italic: 'finale/FinaleLyrics-Italic_2.3.otf',
  bold: 'finale/FinaleLyrics-Bold_2.3.otf',
  signs: 'bravura/Bravura_1.392.otf',
};
type FontName = keyof typeof FONT_FILES;
const loadFont = (file: string): opentype.Font =>
  opentype.parse(new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(`vexflow-fonts/${file}`))).buffer);
const FONTS = Object.fromEntries(Object.entries(FONT_FILES).map(([name, file]) => [name, loadFont(file)]));

/** Everything here is measured in staff spaces, from the top left of the page. */
export const PAGE = { width: 84, left: 12, right: 80, space: 16 };
const GLYPHS = { clef: '\ue050', bassClef: '\ue062', four: '\ue084', up: '\ue1d5', down: '\ue1d6' };

/** Where the centre of a staff's nth note is. A staff has three bars of four quarter notes. */
export const noteX = (note: number): number => PAGE.left + 10 + 4.7 * note + 0.6 * Math.floor(note / 4);
export const barlineX = (bar: number): number => (bar === 2 ? PAGE.right : noteX(4 * bar + 3) + 3);

export interface Style {
  font?: FontName;
  size?: number;
  /** The share of its width that lies left of `x`. */
  anchor?: number;
}

export const widthOf = (content: string, { font = 'roman', size = 2.1 }: Style = {}): number =>
  FONTS[font]!.getAdvanceWidth(content, size * 100) / 100;

/** As outlines, so that a page is the same whatever fonts are installed. */
export function text(content: string, x: number, y: number, style: Style = {}): string {
  const { font = 'roman', size = 2.1, anchor = 0 } = style;
  const path = FONTS[font]!.getPath(content, 100 * (x - anchor * widthOf(content, style)), 100 * y, 100 * size);
  // The library's own `toPathData` writes NaN for a coordinate that is all but whole.
  const steps = path.commands.map((command) => {
    const { type, ...coordinates } = command;
    const points: Partial<Record<string, number>> = coordinates;
    return type + ['x1', 'y1', 'x2', 'y2', 'x', 'y'].flatMap((key) => points[key] ?? []).join(' ');
  });
  return `<path transform="scale(0.01)" d="${steps.join('')}"/>`;
}

export const rule = (x: number, y: number, width: number, height: number): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}"/>`;

/** One system, with a staff whose top line is at each of `tops`. The last of several has a bass clef. */
export function system(...tops: number[]): string {
  const glyph = (name: keyof typeof GLYPHS, x: number, y: number): string =>
    text(GLYPHS[name], x, y, { font: 'signs', size: 4 });
  const staves = tops.flatMap((top, index) => [
    ...[0, 1, 2, 3, 4].map((line) => rule(PAGE.left, top + line - 0.06, PAGE.right - PAGE.left, 0.12)),
    index > 0 && index === tops.length - 1
      ? glyph('bassClef', PAGE.left + 1, top + 1)
      : glyph('clef', PAGE.left + 1, top + 3),
    ...[1, 3].map((line) => glyph('four', PAGE.left + 5, top + line)),
    ...Array.from({ length: 12 }, (_, note) => glyph('up', noteX(note) - 0.65, top + 2.5 + ((note * 3) % 4) / 2)),
    ...[0, 1, 2].map((bar) => rule(barlineX(bar) - 0.16, top, 0.16, 4)),
  ]);
  return staves.join('') + rule(PAGE.left, tops[0]!, 0.16, tops.at(-1)! + 4 - tops[0]!);
}

/** Centres one word of `verse` on each note. A word ends in `-` for a hyphen or `_` for an extender; `*` leaves a note out. */
export function lyrics(verse: string, y: number, style: Style = {}): string {
  const words = verse.split(' ');
  const bare = (word = ''): string => word.replace(/[-_*]$/, '').replace('~', ' ');
  const shapes = words.map((word, note) => {
    const syllable = bare(word);
    const end = noteX(note) + widthOf(syllable, style) / 2;
    const next = noteX(note + 1) - widthOf(bare(words[note + 1]), style) / 2;
    const dash = word.endsWith('-') ? rule((end + next) / 2 - 0.28, y - 0.55, 0.56, 0.13) : '';
    const extender = word.endsWith('_') ? rule(end + 0.2, y - 0.1, noteX(note + 1) + 0.6 - end, 0.12) : '';
    return text(syllable, noteX(note), y, { ...style, anchor: 0.5 }) + dash + extender;
  });
  return shapes.join('');
}

export function printPage(height: number, ...shapes: string[]): Promise<Raster> {
  const size = `width="${PAGE.width * PAGE.space}" height="${height * PAGE.space}" viewBox="0 0 ${PAGE.width} ${height}"`;
  return toRaster(sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${shapes.join('')}</svg>`)));
}

export async function scan(page: Raster | Uint8Array, options: RecognizeOptions = {}): Promise<Score> {
  const bytes = page instanceof Uint8Array ? page : await toSharp(page).png({ compressionLevel: 1 }).toBuffer();
  return (await recognize([{ name: 'page', bytes }], { threads: 1, ...options })).score;
}

export const eventsOf = ({ parts }: Score, staff = 0): ScoreEvent[] =>
  parts.flatMap(({ staves }) => staves)[staff]!.measures.flatMap(({ voices }) => voices[0]!.events);

/** A verse as `lyrics` takes it. */
export function verseOf(score: Score, verse: number, staff = 0): string {
  const words = eventsOf(score, staff).map((event) => {
    const lyric = event.kind === 'note' ? event.lyrics?.find((candidate) => candidate.verse === verse) : undefined;
    return lyric ? lyric.text.replace(' ', '~') + (lyric.hyphen ? '-' : lyric.extend ? '_' : '') : '*';
  });
  return words.join(' ').replace(/(?:^| )\*(?: \*)*$/, '');
}
