import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { invert, type Point, type Raster } from './image/raster';

/** Something to draw over a picture, in its pixels. `color` is any CSS colour. */
export type Mark = { color?: string } & (
  | { kind: 'line'; points: readonly Point[] }
  | { kind: 'box'; x: number; y: number; width: number; height: number }
  | { kind: 'dot'; x: number; y: number; radius?: number }
  | { kind: 'text'; x: number; y: number; text: string; size?: number }
);

export interface Drawing {
  page: number;
  stage: string;
  /** A picture as loaded (255 is paper), or `{ ink }` (255 is ink). Both come out dark on light. */
  background: Raster | { ink: Raster };
  /** Called only when tracing, so building the marks costs a normal scan nothing. */
  marks?: () => Mark[];
}

/** Draws what a stage saw to `page-N-stage.png`. */
export interface Trace {
  readonly enabled: boolean;
  draw(drawing: Drawing): Promise<void>;
}

const DEFAULT_COLOR = '#e6194b';

/** Without a folder, the trace does nothing. */
export function createTrace(dir?: string): Trace {
  if (dir === undefined) return { enabled: false, draw: () => Promise.resolve() };
  return {
    enabled: true,
    async draw({ page, stage, background, marks }) {
      const { width, height, data } = 'ink' in background ? invert(background.ink) : background;
      const shapes = (marks?.() ?? []).map(toSvg).join('');
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
      await mkdir(dir, { recursive: true });
      await sharp(data, { raw: { width, height, channels: 1 } })
        .composite(shapes ? [{ input: Buffer.from(svg) }] : [])
        .png({ compressionLevel: 3 })
        .toFile(path.join(dir, `page-${page}-${stage}.png`));
    },
  };
}

function toSvg(mark: Mark): string {
  const color = escapeXml(mark.color ?? DEFAULT_COLOR);
  if (mark.kind === 'line') {
    const points = mark.points.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(' ');
    return `<polyline points="${points}" fill="none" stroke="${color}"/>`;
  }
  const { x, y } = mark;
  if (mark.kind === 'box') {
    return `<rect x="${x}" y="${y}" width="${mark.width}" height="${mark.height}" fill="none" stroke="${color}"/>`;
  }
  if (mark.kind === 'dot') return `<circle cx="${x}" cy="${y}" r="${mark.radius ?? 2}" fill="${color}"/>`;
  const font = `font-family="sans-serif" font-size="${mark.size ?? 10}"`;
  return `<text x="${x}" y="${y}" ${font} fill="${color}">${escapeXml(mark.text)}</text>`;
}

function escapeXml(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
