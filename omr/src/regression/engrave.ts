import { readAbc } from '@stavelight/shared/abc-reader';
import { type Score, writeMusicXml } from '@stavelight/shared/score';
import sharp from 'sharp';
import { enableLog, LOG_OFF, VerovioToolkit } from 'verovio/esm';
import createVerovioModule from 'verovio/wasm';
import type { Raster } from '../image/raster';
import { outlineText } from './outline-text';
import { toRaster } from './pictures';

export interface Engraving {
  /** Pixels from one staff line to the next. */
  space?: number;
  /** Bars, counted from 0, that begin a new system. */
  breaks?: number[];
  /** Changes to the MusicXML, for what is printed but is no part of a score. */
  editXml?: (xml: string) => string;
  editSvg?: (svg: string) => string;
  verovio?: Record<string, unknown>;
}

/** At its default size, Verovio puts staff lines this many pixels apart. */
const VEROVIO_SPACE = 18;
const STYLE = {
  font: 'Leland',
  header: 'none',
  footer: 'none',
  mnumInterval: 0,
  pageWidth: 1400,
  adjustPageHeight: true,
  minLastJustification: 0,
  pageMarginTop: 90,
  pageMarginBottom: 90,
  spacingSystem: 8,
  staffLineWidth: 0.22,
  stemWidth: 0.22,
  svgFormatRaw: true,
};

const verovio = await createVerovioModule();
enableLog(LOG_OFF, verovio);
const toolkit = new VerovioToolkit(verovio);

/** A score from ABC, in which a bare letter is an eighth note. `fields` are header lines, parted by semicolons. */
export function tune(fields: string, ...lines: string[]): Score {
  const reading = readAbc(['X:1', 'L:1/8', ...fields.split('; '), ...lines].join('\n'));
  if (!reading.ok) throw new Error(`The test's music is not ABC: ${JSON.stringify(reading.errors)}`);
  if (reading.warnings.length > 0) throw new Error(`The test's music is amiss: ${JSON.stringify(reading.warnings)}`);
  return reading.score;
}

/** The score on a page that is only as tall as its music. */
export function engrave(score: Score, engraving: Engraving = {}): Promise<Raster> {
  const { space = 14, breaks = [], editXml = (xml) => xml, editSvg = (svg) => svg } = engraving;
  toolkit.resetOptions();
  const options: Record<string, unknown> = {
    ...STYLE,
    breaks: breaks.length > 0 ? 'line' : 'auto',
    ...engraving.verovio,
  };
  toolkit.setOptions(options);
  const xml = breaks.reduce((text, bar) => atBar(text, bar, '<print new-system="yes"/>'), writeMusicXml(score));
  if (!toolkit.loadData(editXml(xml))) throw new Error('Verovio could not read the music');
  if (toolkit.getPageCount() !== 1) throw new Error('The music does not fit on one page');
  const svg = editSvg(outlineText(toolkit.renderToSVG(1)));
  return toRaster(sharp(Buffer.from(svg), { density: (72 * space) / VEROVIO_SPACE }));
}

/** Puts MusicXML at the start of a bar, counted from 0, in every part. */
export function atBar(xml: string, bar: number, insert: string): string {
  return xml.replace(/<part [^]*?<\/part>/g, (part) => {
    let index = 0;
    return part.replace(/<measure [^>]*>/g, (tag) => (index++ === bar ? tag + insert : tag));
  });
}

/** Changes the MusicXML of one part, counted from 0. */
export function inPart(part: number, edit: (xml: string) => string): (xml: string) => string {
  return (xml) => {
    let index = 0;
    return xml.replace(/<part [^]*?<\/part>/g, (text) => (index++ === part ? edit(text) : text));
  };
}
