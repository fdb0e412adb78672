import sharp from 'sharp';
import type { VerovioToolkit } from 'verovio/esm';
import { clutter, TEXT_FONTS } from './clutter';
import type { Fonts } from './glyph-fonts';
import { engraveByHand } from './hand-engraving';
import type { Label } from './label';
import { labelPage } from './label-page';
import type { Random } from './random';
import { restyleGlyphs } from './restyle-glyphs';
import { shapeNotes } from './shape-notes';
import { parseSvg } from './svg-tree';

/** Half as fine again as the detector's input, so that damage can be done before shrinking. */
export const RENDER_SPACE_PX = 16.5;
const DRAWING_UNITS_PER_SPACE = 180;
const MARGIN = { left: 60, top: 130 };
const LABELLED_ATTRIBUTES = [
  ...['note', 'chord'].flatMap((element) => ['dur', 'dots', 'staff', 'grace'].map((name) => `${element}@${name}`)),
  ...['staff@n', 'tie@startid', 'tie@endid'],
];

/** The first page of some MEI or MusicXML in a random house style, with its labels in pixels. */
export async function engrave(
  toolkit: VerovioToolkit,
  music: string,
  fonts: Fonts,
  random: Random,
): Promise<{ png: Buffer; labels: Label[] }> {
  toolkit.setOptions(houseStyle(random));
  if (!toolkit.loadData(music)) throw new Error('Verovio could not read the music');
  const { svg: exact, boxes } = restyleGlyphs(toolkit.renderToSVG(1), fonts, random);
  const svg = random.chance(0.7) ? engraveByHand(exact, random) : exact;
  const { labels, staves } = labelPage(parseSvg(svg), boxes);

  const scale = RENDER_SPACE_PX / DRAWING_UNITS_PER_SPACE;
  const [width = 0, height = 0] = (/viewBox="0 0 (\d+) (\d+)"/.exec(svg) ?? [])
    .slice(1)
    .map((units) => Math.round(Number(units) * scale));
  const dotScale = random.between(0.8, 1.45);
  const beamSwell = random.pick([0, 0, 6, 14, 24]);
  const finished = (random.chance(0.03) ? shapeNotes(svg, boxes, fonts, random) : svg)
    .replace(/^<svg width="\w+" height="\w+"/, `<svg width="${width}" height="${height}"`)
    .replace(/viewBox="[^"]*"/, `viewBox="0 0 ${width / scale} ${height / scale}"`)
    .replace(/<style[^]*?<\/style>/, textStyle(random))
    .replace('font-family="Times, serif"', `font-family="${random.pick(TEXT_FONTS)}"`)
    .replace(
      /rx="(\d+)" ry="\d+"/g,
      (_, radius: string) => `rx="${Number(radius) * dotScale}" ry="${Number(radius) * dotScale}"`,
    )
    .replaceAll('<polygon points', `<polygon stroke-width="${beamSwell}" points`)
    // Music glyphs inside text need a web font, and would come out as boxes.
    .replace(/[\uE000-\uF8FF]/g, '')
    .replace(/<g class="page-margin"[^>]*>/, (tag) => tag + clutter(staves, labels, fonts, random));
  const png = await sharp(Buffer.from(finished))
    .flatten({ background: '#fff' })
    .extractChannel(0)
    .png({ compressionLevel: 2 })
    .toBuffer();

  const toX = (x: number): number => Number(((x + 10 * MARGIN.left) * scale).toFixed(1));
  const toY = (y: number): number => Number(((y + 10 * MARGIN.top) * scale).toFixed(1));
  return {
    png,
    labels: labels.map((label) => ({
      ...label,
      x: toX(label.x),
      y: toY(label.y),
      reach: (label.reach ?? []).map(toY),
    })),
  };
}

function houseStyle(random: Random): Record<string, unknown> {
  const margin = random.between(0.3, 1.1);
  return {
    font: random.pick([
      'Leipzig',
      'Leipzig',
      'Bravura',
      'Bravura',
      'Leland',
      'Leland',
      'Leland',
      'Gootville',
      'Gootville',
      'Petaluma',
    ]),
    ...{ header: 'none', footer: 'none', smuflTextFont: 'none', adjustPageHeight: true, svgFormatRaw: true },
    ...{
      pageWidth: random.integer(1200, 2200),
      pageHeight: 2100,
      pageMarginLeft: MARGIN.left,
      pageMarginTop: MARGIN.top,
    },
    svgAdditionalAttribute: LABELLED_ATTRIBUTES,
    staffLineWidth: random.between(0.12, 0.3),
    stemWidth: random.between(0.15, 0.32),
    barLineWidth: random.between(0.18, 0.5),
    thickBarlineThickness: random.between(0.8, 1.8),
    barLineSeparation: random.between(0.5, 1),
    repeatBarLineDotSeparation: random.between(0.3, 0.8),
    repeatEndingLineThickness: random.between(0.12, 0.35),
    ledgerLineThickness: random.between(0.18, 0.45),
    ledgerLineExtension: random.between(0.35, 0.8),
    tieMidpointThickness: random.between(0.25, 0.6),
    slurMidpointThickness: random.between(0.25, 0.7),
    graceFactor: random.between(0.6, 0.77),
    beamMaxSlope: random.integer(4, 20),
    spacingLinear: random.between(0.12, 0.3),
    spacingNonLinear: random.between(0.45, 0.6),
    spacingStaff: random.integer(5, 12),
    spacingSystem: random.integer(2, 8),
    lyricSize: random.between(3.2, 5),
    fingeringScale: random.between(0.5, 0.85),
    ...{
      leftMarginNote: margin,
      leftMarginChord: margin,
      leftMarginAccid: margin,
      rightMarginAccid: random.between(0.15, 0.7),
    },
    ...{
      leftMarginClef: random.between(0.8, 2),
      leftMarginKeySig: random.between(0.5, 2),
      rightMarginKeySig: random.between(0.4, 2),
    },
  };
}

function textStyle(random: Random): string {
  const ending = `font-weight:${random.pick(['bold', 'normal'])}`;
  const fingering = `font-weight:${random.pick(['bold', 'bold', 'normal'])}`;
  const words = 'g.reh,g.tempo{font-weight:bold}g.dir,g.dynam{font-style:italic}';
  return `<style>g.ending{${ending}}g.fing{${fingering}}${words}ellipse,path,polygon,polyline,rect{stroke:currentColor}</style>`;
}
