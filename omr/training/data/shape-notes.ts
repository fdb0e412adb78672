import { svgPathBbox } from 'svg-path-bbox';
import type { Fonts } from './glyph-fonts';
import type { Random } from './random';
import type { GlyphBox } from './restyle-glyphs';

/** SMuFL's hollow round, square, two right-angled, diamond, upright, moon and cone heads. Each filled one comes next. */
const HOLLOW_SHAPES = [0xe1b0, 0xe1b2, 0xe1b4, 0xe1b6, 0xe1b8, 0xe1ba, 0xe1bc, 0xe1be];
const IS_FILLED = { E0A2: false, E0A3: false, E0A4: true };

/** Gives every head one of the shapes of American hymnals, in the room of the round one, so its label still holds. */
export function shapeNotes(svg: string, boxes: Map<string, GlyphBox>, fonts: Fonts, random: Random): string {
  const font = random.pick(fonts.music);
  const definitions = Object.entries(IS_FILLED).flatMap(([head, isFilled]) => {
    const room = boxes.get(head);
    if (!room) return [];
    return HOLLOW_SHAPES.map((shape) => {
      const code = (shape + Number(isFilled)).toString(16).toUpperCase();
      const outline = font(code) ?? fonts.complete(code) ?? '';
      const [left, , right] = svgPathBbox(outline);
      const scale = (room.right - room.left) / (right - left);
      return `<path id="${head}-${shape}" transform="translate(${room.left - left * scale},0) scale(${scale},1)" d="${outline}"/>`;
    });
  });
  return svg
    .replace(/href="#(E0A[234])-[^"]*"/g, (_, head: string) => `href="#${head}-${random.pick(HOLLOW_SHAPES)}"`)
    .replace('<defs>', `<defs>${definitions.join('')}`);
}
