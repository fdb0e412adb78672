import { LIMITS, uploadFormat } from '@stavelight/shared/contract';

export interface PreparedFile {
  /** What is uploaded: the chosen file, or a smaller copy of a photo that was over the limit. */
  file: File;
  shrunk?: boolean;
  /** Absent for what the browser cannot open (a PDF, or HEIC outside Safari); the server may still read it. */
  picture?: { widthPx: number; heightPx: number; thumbnailUrl?: string };
}

const THUMBNAIL_PIXELS = 300_000;
/** The largest canvas that iOS allows. It gives an A4 page about 400 dpi, more than the recogniser uses. */
const SHRUNK_PIXELS = 16_000_000;

export async function prepareFile(file: File): Promise<PreparedFile> {
  const format = uploadFormat(file);
  if (!format || format === 'pdf') return { file };

  const url = URL.createObjectURL(file);
  try {
    // Loading reads only the header; the pixels are decoded when the picture is drawn.
    const image = await loadImage(url);
    const size = { widthPx: image.naturalWidth, heightPx: image.naturalHeight };
    if (size.widthPx * size.heightPx > LIMITS.maxPixels) return { file, picture: size };

    const picture = { ...size, thumbnailUrl: draw(image, THUMBNAIL_PIXELS).toDataURL('image/jpeg', 0.8) };
    return file.size > LIMITS.maxFileBytes
      ? { file: await shrink(file, image), shrunk: true, picture }
      : { file, picture };
  } catch {
    return { file };
  } finally {
    URL.revokeObjectURL(url);
  }
}

function loadImage(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.addEventListener('load', () => resolve(image));
    image.addEventListener('error', reject);
    image.src = url;
  });
}

async function shrink(file: File, image: HTMLImageElement): Promise<File> {
  const blob = await new Promise<Blob | null>((resolve) =>
    draw(image, SHRUNK_PIXELS).toBlob(resolve, 'image/jpeg', 0.88),
  );
  if (!blob) throw new Error('The browser could not encode the picture.');
  return new File([blob], `${file.name.replace(/\.[^.]*$/, '')}.jpg`, { type: blob.type });
}

/** Upright, and on white, since JPEG would make a transparent background black. */
function draw(image: HTMLImageElement, maxPixels: number): HTMLCanvasElement {
  const scale = Math.min(1, Math.sqrt(maxPixels / (image.naturalWidth * image.naturalHeight)));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.floor(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.floor(image.naturalHeight * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no memory for a canvas.');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
