import { engraveExcerpts } from '@stavelight/shared/notation';
import type { TFunction } from 'i18next';
import { paintBackdrop } from './paint/backdrop';
import { FONTS } from './paint/look';
import { MELODY_STAFF } from './paint/melody';
import { QUIZ_STAFF } from './paint/quiz';
import { renderSoundtrack } from './soundtrack';
import type { Storyboard } from './storyboard';

/** A storyboard with all that it takes to paint any of its frames at once. */
export interface Film extends Storyboard {
  /** Reads the messages under `video`. */
  t: TFunction;
  soundtrack: AudioBuffer;
  /** What all frames have in common. */
  backdrop: CanvasImageSource;
  /** The notation of each clip. */
  staves: CanvasImageSource[];
}

export async function makeFilm(storyboard: Storyboard, t: TFunction): Promise<Film> {
  const scores = storyboard.clips.map(({ score }) => score);
  const drawings =
    storyboard.settings.type === 'quiz'
      ? scores.flatMap((score) => engraveExcerpts([score], QUIZ_STAFF))
      : engraveExcerpts(scores, MELODY_STAFF);
  const [soundtrack, staves] = await Promise.all([
    renderSoundtrack(storyboard),
    Promise.all(drawings.map(toBitmap)),
    loadFonts(storyboard),
  ]);
  return { ...storyboard, t, soundtrack, staves, backdrop: paintBackdrop(storyboard.settings, t) };
}

/** A canvas does not wait for a font, and each font comes in one file for each range of letters. */
async function loadFonts({ rounds }: Storyboard): Promise<void> {
  const letters = `Aä${rounds.flatMap(({ prompt, options }) => [prompt, ...options]).join('')}`;
  await Promise.all(Object.values(FONTS).map((font) => document.fonts.load(font(16), letters)));
}

async function toBitmap(drawing: SVGSVGElement): Promise<CanvasImageSource> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas;
}
