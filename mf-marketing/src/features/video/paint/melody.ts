import type { Film } from '../film';
import type { Scene } from '../storyboard';
import { type Canvas, COLORS, COLUMN } from './look';
import { paintBrand, paintTitle, paintWave } from './parts';
import { entered, paintCard, paintLetter, paintRising, paintText } from './shapes';

const CARD = { y: 580, height: 270, gap: 26 };
const LETTER = { radius: 42, room: 132 };
export const MELODY_STAFF = { width: COLUMN.width - LETTER.room - 30, height: CARD.height - 20 };

/** Nothing here depends on which melody is played: the answer is left to the comments. */
export function paintMelody(canvas: Canvas, film: Film, scene: Scene, seconds: number): void {
  const { t, settings } = film;
  const since = seconds - scene.startSeconds;
  if (scene.kind === 'call-to-action') {
    paintRising(canvas, since, () => paintBrand(canvas, film, 720, 140));
    const text = t(`choices.callToAction.${settings.callToAction}`);
    const box = { ...COLUMN, y: 880, height: 380 };
    paintRising(canvas, since - 0.15, () =>
      paintText(canvas, text, box, { px: 100, font: 'display', color: COLORS.rose }),
    );
    return;
  }

  // The first frame is whole, because sites take it as the video's cover.
  if (scene.kind === 'hook') paintTitle(canvas, t(`choices.hook.${settings.hook}`));
  else {
    const title = t(scene.kind === 'melody' ? 'film.which-melody' : `choices.comment.${settings.comment}`);
    paintRising(canvas, since, () => paintTitle(canvas, title));
  }
  film.staves.forEach((staff, index) => {
    const y = CARD.y + index * (CARD.height + CARD.gap);
    const pulse = scene.kind === 'comment' ? Math.sin(Math.PI * entered((since - 0.2 - 0.45 * index) / 2)) : 0;
    paintCard(canvas, { ...COLUMN, y, height: CARD.height }, COLORS.white);
    paintLetter(canvas, index, COLUMN.x + LETTER.room / 2 + 4, y + CARD.height / 2, LETTER.radius * (1 + 0.3 * pulse));
    canvas.drawImage(staff, COLUMN.x + LETTER.room, y + (CARD.height - MELODY_STAFF.height) / 2);
  });
  if (scene.kind === 'hook') {
    paintText(canvas, t('film.one-plays'), { ...COLUMN, y: 1490, height: 80 }, { px: 46, color: COLORS.rose });
  } else paintWave(canvas, film, seconds, 1530, 130);
  paintBrand(canvas, film, 1650, 60);
}
