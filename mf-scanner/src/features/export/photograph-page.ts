import type { PagePicture } from './write-pdf';

const PIXELS_PER_POINT = 300 / 72;

/** A page at 300 dpi. As a picture it needs no embedded fonts, so words in any script print as they are shown. */
export async function photographPage(page: SVGSVGElement): Promise<PagePicture> {
  const { baseVal: box } = page.viewBox;
  const [width, height] = [Math.round(box.width * PIXELS_PER_POINT), Math.round(box.height * PIXELS_PER_POINT)];
  const sized = page.cloneNode(true) as SVGSVGElement;
  sized.setAttribute('width', String(width));
  sized.setAttribute('height', String(height));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(sized)], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));

  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no memory for a page.');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const grey = new Uint8Array(width * height);
  for (let i = 0; i < grey.length; i++) grey[i] = data[4 * i] as number;
  const deflated = await new Response(
    new Blob([grey]).stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  return { width, height, deflated: new Uint8Array(deflated) };
}
