import { svgPathBbox } from 'svg-path-bbox';
import type { Fonts, MusicFont, Outline } from './glyph-fonts';
import type { Random } from './random';

/** In font units from the glyph's origin, y downwards. */
export interface GlyphBox {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const PLAIN_CLEFS: Record<string, string> = {
  E052: 'E050',
  E053: 'E050',
  E064: 'E062',
  E07A: 'E050',
  E07B: 'E05C',
  E07C: 'E062',
};
const OCTAVE_FIGURE_SIDE: Record<string, 1 | -1> = { E052: 1, E053: -1, E064: 1 };

/**
 * Swaps the outlines in Verovio's glyph table for those of other engravers, fitted to the room that
 * Verovio left for them. Returns each glyph's box, from which the labels are placed.
 */
export function restyleGlyphs(
  svg: string,
  fonts: Fonts,
  random: Random,
): { svg: string; boxes: Map<string, GlyphBox> } {
  const boxes = new Map<string, GlyphBox>();
  const pageFont = random.chance(0.65) ? random.pick(fonts.music) : undefined;
  const isMixed = random.chance(0.25);
  const figures = { italic: random.pick(fonts.italic), bold: random.pick(fonts.bold) };
  const hasTextFigures = { tuplet: random.chance(0.65), meter: random.chance(0.12) };
  const headHeight = random.between(0.94, 1.12);

  const choose = (code: string, font: MusicFont | undefined): Outline | undefined => {
    if (/^E88\d/.test(code) && hasTextFigures.tuplet) return figures.italic(code.slice(3));
    if (/^E08\d/.test(code) && hasTextFigures.meter) return figures.bold(code.slice(3));
    const historic = fonts.historic[code];
    if (historic?.length && random.chance(0.08)) return random.pick(historic);
    return font?.(PLAIN_CLEFS[code] ?? code);
  };

  const pattern = /<g id="(E[0-9A-F]{3})(-[^"]*)">\s*<path transform="scale\(1,-1\)" d="([^"]*)"\s*\/>\s*<\/g>/g;
  const restyled = svg.replace(pattern, (original, code: string, suffix: string, data: string) => {
    const [left, low, right, high] = svgPathBbox(data);
    const room = { left, right, top: -high, bottom: -low };
    boxes.set(code, room);
    const flat = code === 'E264' && random.chance(0.4) ? random.pick(fonts.music)('E260') : undefined;
    if (flat) {
      const pair = twoFlats(flat, room, random);
      boxes.set(code, pair.box);
      return `<g id="${code}${suffix}">${pair.svg}</g>`;
    }
    const outline = choose(code, isMixed ? random.pick(fonts.music) : pageFont);
    if (!outline) return original;

    const body = place(outline, fit(code, boxOf(outline), room, headHeight, random));
    const side = OCTAVE_FIGURE_SIDE[code];
    return `<g id="${code}${suffix}">${body.svg}${side ? octaveFigure(figures.italic('8'), body.box, side, random) : ''}</g>`;
  });
  return { svg: restyled, boxes };
}

interface Placement {
  scaleX: number;
  scaleY: number;
  x: number;
  y: number;
}

function fit(code: string, own: GlyphBox, room: GlyphBox, headHeight: number, random: Random): Placement {
  const widthRatio = (room.right - room.left) / (own.right - own.left);
  const heightRatio = (room.bottom - room.top) / (own.bottom - own.top);
  const wobble = (): number => random.between(0.92, 1.08);
  const centred = (scaleX: number, scaleY: number, keepsBaseline: boolean): Placement => ({
    scaleX,
    scaleY,
    x: (room.left + room.right - scaleX * (own.left + own.right)) / 2,
    y: keepsBaseline ? 0 : (room.top + room.bottom - scaleY * (own.top + own.bottom)) / 2,
  });

  // Stems are drawn at the edges of the room, so a head must fill it.
  if (code.startsWith('E0A')) return centred(widthRatio, headHeight, true);
  if (code.startsWith('E24')) {
    const scaleY = wobble();
    const isUp = parseInt(code, 16) % 2 === 0;
    return {
      scaleX: wobble(),
      scaleY,
      x: -own.left,
      y: isUp ? room.top - own.top * scaleY : room.bottom - own.bottom * scaleY,
    };
  }
  if (/^E07[ABC]/.test(code)) {
    const scale = random.between(0.68, 0.85);
    return centred(scale, scale, true);
  }
  if (/^E0[56]|^E26|^E4E[34]/.test(code)) return centred(Math.min(wobble(), widthRatio * 1.2), wobble(), true);
  if (/^E08\d|^E88/.test(code)) {
    const scale = heightRatio * (code.startsWith('E88') ? random.between(0.8, 1.2) : random.between(0.94, 1.02));
    return centred(scale * wobble(), scale, false);
  }
  return centred(wobble(), wobble(), false);
}

/** Hand engravers strike the flat twice, with a gap. */
function twoFlats(flat: Outline, room: GlyphBox, random: Random): { svg: string; box: GlyphBox } {
  const own = boxOf(flat);
  const scales = { scaleX: random.between(0.8, 1), scaleY: random.between(0.9, 1.05), y: 0 };
  const x = room.right - own.right * scales.scaleX;
  const step = (own.right - own.left) * scales.scaleX + random.between(0, 70);
  const [first, second] = [place(flat, { ...scales, x: x - step }), place(flat, { ...scales, x })];
  return { svg: first.svg + second.svg, box: { ...second.box, left: first.box.left } };
}

function octaveFigure(outline: Outline, clef: GlyphBox, side: 1 | -1, random: Random): string {
  const own = boxOf(outline);
  const scale = random.between(200, 330) / (own.bottom - own.top);
  const x = clef.left + (clef.right - clef.left) * random.between(0.35, 0.6) - (scale * (own.left + own.right)) / 2;
  const gap = random.between(-15, 35);
  const y = side === 1 ? clef.bottom + gap - scale * own.top : clef.top - gap - scale * own.bottom;
  return place(outline, { scaleX: scale, scaleY: scale, x, y }).svg;
}

function place(outline: Outline, { scaleX, scaleY, x, y }: Placement): { svg: string; box: GlyphBox } {
  const own = boxOf(outline);
  return {
    svg: `<path transform="translate(${x},${y}) scale(${scaleX},${scaleY})" d="${outline}"/>`,
    box: {
      left: x + own.left * scaleX,
      right: x + own.right * scaleX,
      top: y + own.top * scaleY,
      bottom: y + own.bottom * scaleY,
    },
  };
}

function boxOf(outline: Outline): GlyphBox {
  const [left, top, right, bottom] = svgPathBbox(outline);
  return { left, top, right, bottom };
}
