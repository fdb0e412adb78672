import type { Film } from '../film';
import { loudnessAt } from '../soundtrack';
import { type Box, type Canvas, COLORS, COLUMN, FONTS, MIDDLE } from './look';
import { paintCard, paintText } from './shapes';

const TITLE: Box = { ...COLUMN, y: 330, height: 210 };
const WAVE = { bar: 16, step: 30, delaySeconds: 0.045 };

export function paintTitle(canvas: Canvas, text: string): void {
  paintText(canvas, text, TITLE, { px: 84, font: 'display' });
}

/** Bars that follow the sound: it starts in the middle and travels outwards. */
export function paintWave(canvas: Canvas, film: Film, seconds: number, y: number, tallest: number): void {
  const reach = Math.floor(COLUMN.width / 2 / WAVE.step) - 1;
  for (let distance = 0; distance <= reach; distance++) {
    const loudness = loudnessAt(film.soundtrack, seconds - distance * WAVE.delaySeconds) ** 0.6;
    const height = WAVE.bar + (tallest - WAVE.bar) * loudness * Math.cos((1.3 * distance) / reach);
    for (const side of new Set([-distance, distance])) {
      const box = { x: MIDDLE + side * WAVE.step - WAVE.bar / 2, y: y - height / 2, width: WAVE.bar, height };
      paintCard(canvas, box, distance % 2 === 0 ? COLORS.brand : COLORS.rose, WAVE.bar / 2);
    }
  }
}

/** The mark and the name, centred on a line. */
export function paintBrand(canvas: Canvas, { t }: Film, y: number, size: number): void {
  const name = t('film.brand');
  const px = Math.round(0.72 * size);
  canvas.font = FONTS.display(px);
  const width = Math.ceil(canvas.measureText(name).width);
  const x = MIDDLE - (1.3 * size + width) / 2;
  paintMark(canvas, x, y - size / 2, size);
  paintText(canvas, name, { x: x + 1.3 * size, y: y - size / 2, width, height: size }, { px, font: 'display' });
}

/** The same mark as the `Logo` component's, on its grid of 32. */
function paintMark(canvas: Canvas, x: number, y: number, size: number): void {
  canvas.save();
  canvas.translate(x, y);
  canvas.scale(size / 32, size / 32);
  paintCard(canvas, { x: 0, y: 0, width: 32, height: 32 }, COLORS.brand, 9);
  Object.assign(canvas, { fillStyle: COLORS.white, strokeStyle: '#ffffff4d', lineWidth: 1, lineCap: 'butt' });
  canvas.stroke(new Path2D('M0 8h32M0 12h32M0 16h32M0 20h32M0 24h32'));
  canvas.fill(new Path2D('M16.5 21V5.5c1.2 0 2 .6 2.6 1.9 1.3 2.7 6 4 3.9 10-.3-3.4-2-5-4.6-5.7V21z'));
  canvas.beginPath();
  canvas.ellipse(13.6, 22, 5, 3.7, (-22 * Math.PI) / 180, 0, 2 * Math.PI);
  canvas.fill();
  canvas.restore();
}
