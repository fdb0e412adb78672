import type { TFunction } from 'i18next';
import { CHOICES, type Settings } from '../settings';
import { type Canvas, COLORS, COLUMN, FONTS, FRAME, MIDDLE, newCanvas } from './look';
import { paintCard, paintDisc, paintText } from './shapes';

const LEVEL_COLORS = { bronze: '#e8a066', silver: '#d5dbe6', gold: '#ffd04d', diamond: '#86e8ff' } as const;
const BADGE = { y: 226, height: 68, padding: 28, gap: 16, px: 34 };
const PIP = { radius: 8, step: 22 };

/** The background, with the challenge, the day and the level at its top. */
export function paintBackdrop({ level, challenge, day }: Settings, t: TFunction): CanvasImageSource {
  const canvas = newCanvas(FRAME);
  const sky = canvas.createLinearGradient(0, 0, 0, FRAME.height);
  sky.addColorStop(0, COLORS.dusk);
  sky.addColorStop(1, COLORS.night);
  canvas.fillStyle = sky;
  canvas.fillRect(0, 0, FRAME.width, FRAME.height);
  paintGlow(canvas, FRAME.width, 80, COLORS.brand);
  paintGlow(canvas, 0, 1750, '#6a3cf0');
  paintStaffLines(canvas);

  const name = t(`choices.challenge.${challenge}`).toUpperCase();
  canvas.letterSpacing = '4px';
  paintText(canvas, name, { ...COLUMN, y: 160, height: 48 }, { px: 32, color: COLORS.rose });
  canvas.letterSpacing = '0px';
  paintBadges(canvas, t('film.day', { day }), t(`choices.level.${level}`), level);
  return canvas.canvas;
}

function paintGlow(canvas: Canvas, x: number, y: number, color: string): void {
  const glow = canvas.createRadialGradient(x, y, 0, x, y, 950);
  glow.addColorStop(0, `${color}55`);
  glow.addColorStop(1, `${color}00`);
  canvas.fillStyle = glow;
  canvas.fillRect(0, 0, FRAME.width, FRAME.height);
}

function paintStaffLines(canvas: Canvas): void {
  Object.assign(canvas, { strokeStyle: '#ffffff14', lineWidth: 3 });
  for (let y = 1790; y < 1790 + 5 * 30; y += 30) {
    canvas.beginPath();
    canvas.moveTo(0, y);
    canvas.bezierCurveTo(380, y - 110, 700, y + 110, FRAME.width, y - 90);
    canvas.stroke();
  }
}

function paintBadges(canvas: Canvas, dayText: string, levelText: string, level: Settings['level']): void {
  const { y, height, padding, gap, px } = BADGE;
  canvas.font = FONTS.text(px);
  const widthOf = (text: string): number => Math.ceil(canvas.measureText(text).width) + 2 * padding;
  const pipsWidth = CHOICES.level.length * PIP.step + 6;
  const [dayWidth, levelWidth] = [widthOf(dayText), widthOf(levelText) + pipsWidth];

  const dayBox = { x: MIDDLE - (dayWidth + gap + levelWidth) / 2, y, width: dayWidth, height };
  paintCard(canvas, dayBox, COLORS.veil, height / 2);
  paintText(canvas, dayText, dayBox, { px });

  const x = dayBox.x + dayWidth + gap;
  paintCard(canvas, { x, y, width: levelWidth, height }, LEVEL_COLORS[level], height / 2);
  CHOICES.level.forEach((_, index) => {
    const color = index <= CHOICES.level.indexOf(level) ? COLORS.ink : `${COLORS.ink}38`;
    paintDisc(canvas, x + padding + PIP.radius + index * PIP.step, y + height / 2, PIP.radius, color);
  });
  paintText(
    canvas,
    levelText,
    { x: x + pipsWidth, y, width: levelWidth - pipsWidth, height },
    { px, color: COLORS.ink },
  );
}
