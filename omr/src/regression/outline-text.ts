import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';

const file = readFileSync(createRequire(import.meta.url).resolve('vexflow-fonts/academico/Academico_0.902.otf'));
const font = opentype.parse(new Uint8Array(file).buffer);
const ANCHOR_SHARES: Record<string, number> = { middle: 0.5, end: 1 };

/** Replaces the text of a Verovio drawing by its outlines, so that a page is the same whatever fonts are installed. */
export function outlineText(svg: string): string {
  return svg.replace(/<text[\s>][^]*?<\/text>/g, (element) => {
    const attribute = (name: string): string[] =>
      [...element.matchAll(new RegExp(` ${name}="([^"]*)"`, 'g'))].map(([, value = '']) => value);
    const text = element.replace(/<title[^]*?<\/title>|<[^>]*>/g, '').trim();
    const size = parseFloat(attribute('font-size').at(-1) ?? '0');
    const shift = (ANCHOR_SHARES[attribute('text-anchor')[0] ?? ''] ?? 0) * font.getAdvanceWidth(text, size);
    const path = font.getPath(text, Number(attribute('x')[0]) - shift, Number(attribute('y')[0]), size);
    return `<path d="${path.toPathData(1)}"/>`;
  });
}
