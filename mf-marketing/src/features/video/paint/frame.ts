import type { Film } from '../film';
import { sceneAt } from '../storyboard';
import { type Canvas, FRAME } from './look';
import { paintMelody } from './melody';
import { paintQuiz } from './quiz';

/** Paints the moment at `seconds` over all of a 9:16 canvas of any size. It depends on no earlier frame. */
export function paintFrame(canvas: Canvas, film: Film, seconds: number): void {
  const scene = sceneAt(film, seconds);
  const paint = film.settings.type === 'quiz' ? paintQuiz : paintMelody;
  canvas.save();
  canvas.scale(canvas.canvas.width / FRAME.width, canvas.canvas.height / FRAME.height);
  canvas.drawImage(film.backdrop, 0, 0);
  paint(canvas, film, scene, Math.max(scene.startSeconds, seconds));
  canvas.restore();
}
