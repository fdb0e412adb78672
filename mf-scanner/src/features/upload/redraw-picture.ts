import { LIMITS, uploadFormat } from '@stavelight/shared/contract';

/** The largest canvas that iOS allows. It gives an A4 page about 400 dpi, more than the recogniser uses. */
const MAX_CANVAS_PIXELS = 16_000_000;

/** Loading reads only the header; the pixels are decoded when the picture is drawn. */
export async function withImage<Result>(
  file: File,
  task: (image: HTMLImageElement) => Promise<Result>,
): Promise<Result> {
  const image = new Image();
  try {
    await new Promise((resolve, reject) => {
      image.addEventListener('load', resolve);
      image.addEventListener('error', reject);
      image.src = URL.createObjectURL(file);
    });
    return await task(image);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A copy within the size limit, given so many quarter turns. A PNG stays one if it can, since JPEG blurs thin lines. */
export async function redrawPicture(file: File, image: HTMLImageElement, turns = 0): Promise<File> {
  const canvas = draw(image, MAX_CANVAS_PIXELS, turns);
  const types = uploadFormat(file) === 'png' && file.size <= LIMITS.maxFileBytes ? ['png', 'jpeg'] : ['jpeg'];
  for (const type of types) {
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, `image/${type}`, 0.9));
    if (!blob || blob.size > LIMITS.maxFileBytes) continue;
    return new File([blob], `${file.name.replace(/\.[^.]*$/, '')}.${type === 'png' ? 'png' : 'jpg'}`, {
      type: blob.type,
    });
  }
  throw new Error('The browser could not encode the picture.');
}

/** Upright, and on white, since JPEG would make a transparent background black. */
export function draw(image: HTMLImageElement, maxPixels: number, turns = 0): HTMLCanvasElement {
  const scale = Math.min(1, Math.sqrt(maxPixels / (image.naturalWidth * image.naturalHeight)));
  const [width = 1, height = 1] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.max(1, Math.floor(side * scale)),
  );
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = turns % 2 === 0 ? [width, height] : [height, width];
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no memory for a canvas.');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((turns * Math.PI) / 2);
  context.drawImage(image, -width / 2, -height / 2, width, height);
  return canvas;
}
