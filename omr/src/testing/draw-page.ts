import sharp from 'sharp';
import type { Raster } from '../image/raster';

export interface DrawnStaff {
  left: number;
  right: number;
  top: number;
  space: number;
  /** In spaces. */
  lineWidth?: number;
  lineColor?: string;
  lineCount?: number;
  /** Leaves about this share of each line out, in short breaks. */
  wear?: number;
  /** `beams` packs the staff with thirty-second notes; `ledgers` puts close-set notes above it. */
  notes?: 'melody' | 'beams' | 'ledgers' | 'none';
}

/** Repeatable numbers in [0, 1). */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A page of imitation music whose geometry is known exactly. `extraSvg` is drawn on top. */
export async function drawPage(width: number, height: number, staves: DrawnStaff[], extraSvg = ''): Promise<Raster> {
  const random = seededRandom(1);
  const content = staves.map((staff) => drawStaff(staff, random)).join('') + extraSvg;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;
  const data = await sharp(Buffer.from(svg)).flatten({ background: '#fff' }).greyscale().raw().toBuffer();
  return { width, height, data: new Uint8Array(data) };
}

/** Drawn in staff spaces, with the origin at the left end of the top line. */
function drawStaff(staff: DrawnStaff, random: () => number): string {
  const { left, top, space, lineWidth = 0.12, lineColor = '#000', lineCount = 5, wear = 0, notes = 'melody' } = staff;
  const length = (staff.right - left) / space;
  const shapes: string[] = [];
  for (let line = 0; line < lineCount; line++) {
    const dashes = Array.from({ length: 60 }, (_, i) => (0.3 + 4 * random()) * (i % 2 ? wear : 1 - wear));
    const style = `stroke="${lineColor}" stroke-width="${lineWidth}" stroke-dasharray="${wear ? dashes.join(' ') : 'none'}"`;
    shapes.push(`<path d="M0 ${line}H${length}" ${style}/>`);
  }
  const barCount = Math.max(1, Math.round(length / 22));
  for (let bar = 0; bar < barCount; bar++) {
    const [start, end] = [(bar * length) / barCount, ((bar + 1) * length) / barCount];
    shapes.push(box(end - 0.18, 0, 0.18, lineCount - 1));
    if (notes !== 'none') shapes.push(...drawNotes(start + 2, end - 2, notes, random));
  }
  return `<g transform="translate(${left} ${top}) scale(${space})">${shapes.join('')}</g>`;
}

function drawNotes(from: number, to: number, style: DrawnStaff['notes'], random: () => number): string[] {
  const shapes: string[] = [];
  for (let x = from; x < to; x += style === 'melody' ? 3.5 : 2) {
    const step = Math.floor(random() * 9);
    const y = style === 'melody' ? step / 2 : style === 'beams' ? (step % 3) / 2 : -1.5 - (step % 4) / 2;
    shapes.push(`<ellipse rx="0.65" ry="0.47" transform="translate(${x} ${y}) rotate(-20)"/>`);
    shapes.push(y > 2 ? box(x + 0.5, y - 3.5, 0.12, 3.5) : box(x - 0.62, y, 0.12, style === 'beams' ? 4.25 - y : 3.5));
    for (let ledger = -1; ledger >= y; ledger--) shapes.push(box(x - 0.9, ledger - 0.07, 1.8, 0.14));
    if (style === 'beams' && x + 2 < to) shapes.push(...[2.25, 3, 3.75].map((beam) => box(x - 0.62, beam, 2.05, 0.5)));
  }
  return shapes;
}

function box(x: number, y: number, width: number, height: number): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}"/>`;
}
