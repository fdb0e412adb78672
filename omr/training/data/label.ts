import type { Attribute, Kind } from '../../src/model/vocabulary';
import type { GlyphBox } from './restyle-glyphs';
import { findAll, type SvgNode } from './svg-tree';

/** One symbol on a training page. Attributes that do not apply to it are absent. */
export interface Label extends Partial<Record<Attribute, string>> {
  kind: Kind;
  glyph: string;
  x: number;
  y: number;
  /** Heights that must be in view to tell its attributes: the ends of its stems and its staff's edge. */
  reach?: number[];
}

export interface StaffLines {
  left: number;
  right: number;
  top: number;
  space: number;
}

export interface PlacedGlyph {
  code: string;
  /** Centre of the ink. */
  x: number;
  y: number;
  /** Height of the origin, which for heads, clefs and accidentals is their pitch. */
  baseline: number;
  scale: number;
}

export function glyphsOf(node: SvgNode, boxes: Map<string, GlyphBox>): PlacedGlyph[] {
  return findAll(node, 'use').flatMap((use) => {
    const code = use.get('xlink:href')?.slice(1, 5) ?? '';
    const [x = 0, y = 0, scale = 0] = (use.get('transform')?.match(/-?[\d.]+/g) ?? []).map(Number);
    const box = boxes.get(code);
    if (!box) return [];
    return [
      {
        code,
        x: x + (scale * (box.left + box.right)) / 2,
        y: y + (scale * (box.top + box.bottom)) / 2,
        baseline: y,
        scale,
      },
    ];
  });
}

export const ACCIDENTAL_GLYPHS: Record<string, string> = {
  E260: 'flat',
  E261: 'natural',
  E262: 'sharp',
  E263: 'double-sharp',
  E264: 'double-flat',
};

export const yesNo = (condition: boolean): string => (condition ? 'yes' : 'no');
