import { type Box, type Canvas, COLORS, FONTS } from './look';

const LINE_HEIGHT = 1.16;
const SMALLEST_PX = 24;
const ENTRY_SECONDS = 0.35;

export interface TextLook {
  /** The largest size. Text that does not fit its box gets smaller. */
  px: number;
  font?: keyof typeof FONTS;
  color?: string;
  align?: 'center' | 'left';
}

export function paintText(canvas: Canvas, text: string, box: Box, look: TextLook): void {
  const { font = 'text', color = COLORS.white, align = 'center' } = look;
  let [px, lines] = [look.px, [text]];
  for (; px >= SMALLEST_PX; px -= 4) {
    canvas.font = FONTS[font](px);
    lines = wrap(canvas, text, box.width);
    const isNarrow = lines.every((line) => canvas.measureText(line).width <= box.width);
    if (isNarrow && lines.length * px * LINE_HEIGHT <= box.height) break;
  }
  // The narrowest measure with no more lines leaves no word alone on the last.
  for (let width = box.width - px; lines.length > 1 && wrap(canvas, text, width).length === lines.length; width -= px) {
    if (width < box.width / 2) break;
    lines = wrap(canvas, text, width);
  }
  Object.assign(canvas, { fillStyle: color, textAlign: align, textBaseline: 'alphabetic' });
  const x = align === 'center' ? box.x + box.width / 2 : box.x;
  const firstBaseline = box.y + (box.height - (lines.length - 1) * px * LINE_HEIGHT) / 2 + 0.35 * px;
  lines.forEach((line, index) => canvas.fillText(line, x, firstBaseline + index * px * LINE_HEIGHT, box.width));
}

function wrap(canvas: Canvas, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && canvas.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export function paintCard(canvas: Canvas, { x, y, width, height }: Box, color: string, radius = 36): void {
  canvas.fillStyle = color;
  canvas.beginPath();
  canvas.roundRect(x, y, width, height, radius);
  canvas.fill();
}

export function squareAround(x: number, y: number, radius: number): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

export function paintDisc(canvas: Canvas, x: number, y: number, radius: number, color: string): void {
  paintCard(canvas, squareAround(x, y, radius), color, radius);
}

/** The A, B or C before an answer. */
export function paintLetter(canvas: Canvas, index: number, x: number, y: number, radius: number): void {
  paintDisc(canvas, x, y, radius, COLORS.brand);
  paintText(canvas, 'ABCD'.charAt(index), squareAround(x, y, radius), { px: Math.round(1.15 * radius) });
}

/** Eases from 0 to 1 in the moments after 0. */
export function entered(seconds: number): number {
  return 1 - (1 - Math.min(1, Math.max(0, seconds / ENTRY_SECONDS))) ** 3;
}

/** Paints something that began to fade and rise into its place `seconds` ago. */
export function paintRising(canvas: Canvas, seconds: number, paint: () => void): void {
  canvas.save();
  canvas.globalAlpha *= entered(seconds);
  canvas.translate(0, 40 * (1 - entered(seconds)));
  paint();
  canvas.restore();
}

export function paintScaled(canvas: Canvas, x: number, y: number, scale: number, paint: () => void): void {
  canvas.save();
  canvas.translate(x, y);
  canvas.scale(scale, scale);
  canvas.translate(-x, -y);
  paint();
  canvas.restore();
}
