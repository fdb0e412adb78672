import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import opentype, { type Font } from 'opentype.js';

/** SVG path data in font units, 250 to a staff space, with y growing downwards. */
export type Outline = string;
export type MusicFont = (smuflCode: string) => Outline | undefined;

export interface Fonts {
  /** Listed as often as they should be drawn. */
  music: MusicFont[];
  /** Has every SMuFL glyph. */
  complete: MusicFont;
  /** Older forms of a glyph, by the code of the modern one. */
  historic: Record<string, Outline[]>;
  italic: ((text: string) => Outline)[];
  bold: ((text: string) => Outline)[];
}

const EMMENTALER_NAMES: Record<string, string> = {
  ...{ E050: 'clefs.G', E05C: 'clefs.C', E062: 'clefs.F', E08A: 'timesig.C44', E08B: 'timesig.C22' },
  ...{ E0A2: 'noteheads.s0', E0A3: 'noteheads.s1', E0A4: 'noteheads.s2' },
  ...{ E240: 'flags.u3', E241: 'flags.d3', E242: 'flags.u4', E243: 'flags.d4', E244: 'flags.u5', E245: 'flags.d5' },
  ...{ E260: 'accidentals.flat', E261: 'accidentals.natural', E262: 'accidentals.sharp' },
  ...{ E263: 'accidentals.doublesharp', E264: 'accidentals.flatflat' },
  ...{
    E4E3: 'rests.0',
    E4E4: 'rests.1',
    E4E5: 'rests.2',
    E4E6: 'rests.3',
    E4E7: 'rests.4',
    E4E8: 'rests.5',
    E4E9: 'rests.6',
  },
  ...{
    E4C0: 'scripts.ufermata',
    E4C1: 'scripts.dfermata',
    E047: 'scripts.segno',
    E048: 'scripts.coda',
    E566: 'scripts.trill',
  },
  ...{ E520: 'p', E522: 'f', E4A0: 'scripts.sforzato', E4A1: 'scripts.sforzato' },
  ...Object.fromEntries(
    ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'].map((name, digit) => [
      `E08${digit}`,
      name,
    ]),
  ),
};

/** The fonts of Finale, MuseScore, Dorico and VexFlow, and LilyPond's from its `fonts/otf` folder. */
export function loadFonts(lilypondFontDir: string): Fonts {
  const packaged = path.dirname(createRequire(import.meta.url).resolve('vexflow-fonts/package.json'));
  const open = (file: string): Font =>
    opentype.parse(Uint8Array.from(readFileSync(path.resolve(packaged, file))).buffer);
  const text = (file: string): ((words: string) => Outline) => {
    const font = open(file);
    return (words) => font.charToGlyph(words).getPath(0, 0, 1000).toPathData(1);
  };
  const smufl = (file: string): MusicFont => {
    const font = open(file);
    return (code) => outlineAt(font, font.charToGlyphIndex(String.fromCodePoint(parseInt(code, 16))));
  };
  const emmentalers = [14, 20, 26].map((size) => open(path.resolve(lilypondFontDir, `emmentaler-${size}.otf`)));
  const named = (name: string): Outline[] =>
    emmentalers.flatMap((font) => outlineAt(font, font.nameToGlyphIndex(name)) ?? []);
  const lilypond = emmentalers.map(
    (font): MusicFont =>
      (code) =>
        outlineAt(font, font.nameToGlyphIndex(EMMENTALER_NAMES[code] ?? '')),
  );
  const complete = smufl('bravura/Bravura_1.392.otf');
  const maestro = smufl('finale/FinaleMaestro_2.7.otf');
  const others = ['finale/FinaleEngraver_1.4', 'finale/FinaleLegacy_1.6', 'gonvillesmufl/GonvilleSmufl_1.100'];
  const handwritten = ['finale/FinaleBroadway_1.4', 'musejazz/MuseJazz_1.0'];

  return {
    music: [
      ...lilypond,
      ...lilypond,
      maestro,
      maestro,
      ...[...others, ...others, ...handwritten].map((name) => smufl(`${name}.otf`)),
    ],
    complete,
    historic: { E4E5: named('rests.2classical'), E05C: named('clefs.varC') },
    italic: ['Lyrics-Italic_2.3', 'MaestroText-Italic_1.6', 'MaestroText-BoldItalic_1.6'].map((name) =>
      text(`finale/Finale${name}.otf`),
    ),
    bold: ['finale/FinaleLyrics-Bold_2.3', 'finale/FinaleMaestroText-Bold_1.6'].map((name) => text(`${name}.otf`)),
  };
}

function outlineAt(font: Font, index: number): Outline | undefined {
  return index > 0 ? font.glyphs.get(index).getPath(0, 0, 1000).toPathData(1) || undefined : undefined;
}
