import sharp from 'sharp';
import { createRaster, type Raster } from '../image/raster';
import type { PointMap } from '../image/warp';
import { seededRandom } from './draw-page';

export interface Camera {
  /** Degrees clockwise. */
  turn?: number;
  /** How much smaller the top (or the left side) of the page is than its centre, as a share. */
  tiltUp?: number;
  tiltLeft?: number;
  /** How far the left edge bends down, as a share of the page's height; the top bends half as far. */
  curl?: number;
  /** Height of ripples along the staves, in pixels. */
  ripple?: number;
  /** Pixels of the photo for each pixel of the page. */
  zoom?: number;
  /** Share of the light lost in a hard-edged shadow over the right side. */
  shadow?: number;
  /** Share of the ink's contrast lost towards the bottom right corner. */
  glare?: number;
  blur?: number;
  /** Standard deviation in grey levels. */
  noise?: number;
}

export interface Photo {
  image: Raster;
  toPage: PointMap;
}

const PAPER = 230;
const TABLE = 45;

/** The page on a dark table, as a poor camera would take it, and the exact way back to the page. */
export async function photograph(page: Raster, camera: Camera): Promise<Photo> {
  const { turn = 0, zoom = 1, shadow = 0, glare = 0, blur = 0, noise = 0 } = camera;
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  const room = 1.1 + 1.5 * Math.max(Math.abs(camera.tiltUp ?? 0), Math.abs(camera.tiltLeft ?? 0));
  const width = Math.round(room * (page.width * Math.abs(cos) + page.height * Math.abs(sin)));
  const height = Math.round(room * (page.height * Math.abs(cos) + page.width * Math.abs(sin)));
  const unbend = unbender(page, camera);
  const toPage: PointMap = (x, y) => {
    const dx = x - width / 2;
    const dy = y - height / 2;
    return unbend(dx * cos + dy * sin, dy * cos - dx * sin);
  };

  const scene = createRaster(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = toPage(x + 0.5, y + 0.5);
      const onPage = at.x > 1 && at.y > 1 && at.x < page.width - 1 && at.y < page.height - 1;
      const ink = (onPage ? 1 - bilinear(page, at.x, at.y) / 255 : 0) * (0.9 - glare * (x / width) ** 2 * (y / height));
      const light = x + 0.3 * y > 0.7 * width ? 1 - shadow : 1;
      scene.data[y * width + x] =
        light * (onPage ? PAPER * (1 - ink) : TABLE + 10 * Math.sin(y / 3 + Math.sin(x / 90)));
    }
  }

  const size = { width: Math.round(width * zoom), height: Math.round(height * zoom) };
  const lens = sharp(scene.data, { raw: { width, height, channels: 1 } }).resize({
    ...size,
    fit: 'fill',
    kernel: 'cubic',
  });
  const exposed = await (blur ? lens.blur(blur) : lens).greyscale().raw().toBuffer();
  const random = seededRandom(2);
  const grainy = new Uint8ClampedArray(exposed).map(
    (value) => value + 2 * noise * (random() + random() + random() - 1.5),
  );
  return {
    image: { ...size, data: new Uint8Array(grainy.buffer) },
    toPage: (x, y) => toPage((x * width) / size.width, (y * height) / size.height),
  };
}

/** From offsets to the photo's centre, once its turn is undone, to the page. */
function unbender({ width, height }: Raster, { tiltUp = 0, tiltLeft = 0, curl = 0, ripple = 0 }: Camera): PointMap {
  return (dx, dy) => {
    const nearness = Math.max(0.1, 1 + (2 * tiltUp * dy) / height + (2 * tiltLeft * dx) / width);
    const x = width / 2 + dx / nearness;
    const y = height / 2 + dy / nearness;
    const bend = curl * Math.exp((-5 * Math.max(0, x)) / width) * ((height + y) / 2);
    return { x, y: y - bend - ripple * Math.sin(x / 70 + y / 200) };
  };
}

function bilinear({ width, data }: Raster, x: number, y: number): number {
  const at = Math.floor(y - 0.5) * width + Math.floor(x - 0.5);
  const tx = (x - 0.5) % 1;
  const upper = data[at]! * (1 - tx) + data[at + 1]! * tx;
  const lower = data[at + width]! * (1 - tx) + data[at + width + 1]! * tx;
  return upper + (lower - upper) * ((y - 0.5) % 1);
}
