import type { Film } from '../film';
import type { Round, Scene } from '../storyboard';
import { type Box, type Canvas, COLORS, COLUMN, MIDDLE } from './look';
import { paintBrand, paintTitle, paintWave } from './parts';
import {
  entered,
  paintCard,
  paintDisc,
  paintLetter,
  paintRising,
  paintScaled,
  paintText,
  squareAround,
} from './shapes';

/** Shows the sound, then the countdown, then the notes. */
const STAGE: Box = { ...COLUMN, y: 580, height: 360 };
const STAGE_MIDDLE = STAGE.y + STAGE.height / 2;
export const QUIZ_STAFF = { width: STAGE.width - 100, height: STAGE.height - 40 };
const OPTIONS = { y: 990, height: 500, gap: 24, tallest: 150 };
const OPTION_COLORS = {
  open: { card: COLORS.white, text: COLORS.ink },
  right: { card: COLORS.right, text: COLORS.white },
  wrong: { card: COLORS.veil, text: '#ffffff8c' },
};
const RING = { radius: 150, width: 22 };

export function paintQuiz(canvas: Canvas, film: Film, scene: Scene, seconds: number): void {
  const since = seconds - scene.startSeconds;
  if (scene.kind === 'play-quiz') paintOpening(canvas, film, since);
  else paintRound(canvas, film, scene, since);

  const isEnding = scene === film.scenes.at(-1);
  const { comment, callToAction } = film.settings;
  const footer = film.t(isEnding ? `choices.comment.${comment}` : `choices.callToAction.${callToAction}`);
  const look = isEnding ? { px: 52 } : { px: 38, color: COLORS.rose };
  paintRising(canvas, isEnding ? since : Infinity, () =>
    paintText(canvas, footer, { ...COLUMN, y: 1520, height: 70 }, look),
  );
  paintBrand(canvas, film, 1650, 60);
}

/** Whole from its first frame, which sites take as the video's cover. */
function paintOpening(canvas: Canvas, { t, settings, rounds }: Film, since: number): void {
  paintText(
    canvas,
    t(`choices.hook.${settings.hook}`),
    { ...COLUMN, y: 380, height: 420 },
    { px: 120, font: 'display' },
  );
  const y = 1040;
  for (const phase of [since % 1, (since + 0.5) % 1]) {
    canvas.globalAlpha = 0.4 * (1 - phase);
    paintDisc(canvas, MIDDLE, y, 130 + 100 * phase, COLORS.brand);
  }
  canvas.globalAlpha = 1;
  paintDisc(canvas, MIDDLE, y, 130, COLORS.brand);
  Object.assign(canvas, { fillStyle: COLORS.white, strokeStyle: COLORS.white, lineWidth: 20, lineJoin: 'round' });
  const triangle = new Path2D(`M${MIDDLE - 30} ${y - 48}v96l84-48z`);
  canvas.fill(triangle);
  canvas.stroke(triangle);
  paintText(canvas, t('film.play-quiz', { count: rounds.length }), { ...COLUMN, y: 1300, height: 80 }, { px: 56 });
}

function paintRound(canvas: Canvas, film: Film, scene: Scene, since: number): void {
  const { t, rounds } = film;
  const round = rounds[scene.clip] as Round;
  const isFinal = scene.clip === rounds.length - 1;
  const question = round.prompt ?? t('film.question');

  if (scene.kind === 'listening') {
    const name = isFinal ? t('film.final-round') : t('film.round', { number: scene.clip + 1, total: rounds.length });
    paintRising(canvas, since, () => {
      paintTitle(canvas, name);
      paintText(canvas, round.prompt ?? t('film.listen'), { ...COLUMN, y: 1230, height: 150 }, { px: 60 });
    });
    paintWave(canvas, film, scene.startSeconds + since, 900, 520);
  } else if (scene.kind === 'result') {
    paintTitle(canvas, question);
    paintRising(canvas, since, () => {
      paintCard(canvas, STAGE, COLORS.white);
      const staff = film.staves[scene.clip] as CanvasImageSource;
      canvas.drawImage(staff, MIDDLE - QUIZ_STAFF.width / 2, STAGE_MIDDLE - QUIZ_STAFF.height / 2);
    });
  } else {
    const isCounting = scene.kind === 'countdown';
    paintRising(canvas, isCounting ? Infinity : since, () => {
      paintTitle(canvas, question);
      paintRing(canvas, isCounting ? 1 - since / scene.seconds : 1);
      const pop = isCounting ? 1.35 - 0.35 * entered(since % 1) : 1;
      const sign = isCounting ? String(Math.ceil(scene.seconds - since)) : '?';
      const box = squareAround(MIDDLE, STAGE_MIDDLE, RING.radius);
      paintScaled(canvas, MIDDLE, STAGE_MIDDLE, pop, () => paintText(canvas, sign, box, { px: 170, font: 'display' }));
    });
  }
  if (scene.kind !== 'listening') paintOptions(canvas, round, scene, since);
}

function paintRing(canvas: Canvas, shareLeft: number): void {
  Object.assign(canvas, { lineWidth: RING.width, lineCap: 'round' });
  for (const [color, share] of [[COLORS.veil, 1] as const, [COLORS.brand, shareLeft] as const]) {
    canvas.strokeStyle = color;
    canvas.beginPath();
    canvas.arc(MIDDLE, STAGE_MIDDLE, RING.radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    canvas.stroke();
  }
}

function paintOptions(canvas: Canvas, { options, correct }: Round, { kind }: Scene, since: number): void {
  const height = Math.min(OPTIONS.tallest, (OPTIONS.height + OPTIONS.gap) / options.length - OPTIONS.gap);
  options.forEach((option, index) => {
    const box = { ...COLUMN, y: OPTIONS.y + index * (height + OPTIONS.gap), height };
    const verdict = kind !== 'result' ? 'open' : index === correct ? 'right' : 'wrong';
    paintRising(canvas, kind === 'answers' ? since - 0.12 * index : Infinity, () => {
      const scale = verdict === 'right' ? 1 + 0.05 * entered(since) : 1;
      paintScaled(canvas, MIDDLE, box.y + height / 2, scale, () => paintOption(canvas, option, index, box, verdict));
    });
  });
}

function paintOption(
  canvas: Canvas,
  option: string,
  index: number,
  box: Box,
  verdict: keyof typeof OPTION_COLORS,
): void {
  const [x, y, radius] = [box.x + 80, box.y + box.height / 2, Math.min(44, box.height / 3)];
  const { card, text } = OPTION_COLORS[verdict];
  paintCard(canvas, box, card);
  const room = { x: box.x + 156, y: box.y + 8, width: box.width - 190, height: box.height - 16 };
  paintText(canvas, option, room, { px: 60, align: 'left', color: text });
  if (verdict === 'wrong') canvas.globalAlpha = 0.5;
  if (verdict !== 'right') return paintLetter(canvas, index, x, y, radius);
  paintDisc(canvas, x, y, radius, COLORS.white);
  Object.assign(canvas, { strokeStyle: COLORS.right, lineWidth: 10, lineCap: 'round', lineJoin: 'round' });
  canvas.stroke(new Path2D(`M${x - 19} ${y + 1}l13 13 25-27`));
}
