import type { Random } from '@stavelight/shared/contract';
import sharp from 'sharp';

const EDGE_NUMBERS = ['0', '-1', '1', '7', '13', '128', '999', '65536', '4294967296', '1e99', '0.5', '1/0', ''];
const EDGE_BYTES = [0, 1, 0x7f, 0x80, 0xff];
/** Headers come first, and decide the most. */
const HEADER_BYTES = 600;

export function mutateBytes(random: Random, original: Buffer): Buffer {
  let bytes = Buffer.from(original);
  for (let count = random.between(1, 4); count > 0; count--) {
    const at = random.between(0, Math.min(bytes.length, random.pick([HEADER_BYTES, bytes.length])));
    const end = Math.min(bytes.length, at + random.pick([1, 4, 64, 1000]));
    const replace = (...middle: Buffer[]) => Buffer.concat([bytes.subarray(0, at), ...middle, bytes.subarray(end)]);
    bytes = random.pick([
      () => bytes.fill(random.pick(EDGE_BYTES), at, end),
      () => bytes.fill(random.between(0, 255), at, Math.min(end, at + 1)),
      () => bytes.fill(random.between(0, 255), at, Math.min(end, at + 1)),
      () => replace(),
      () => replace(bytes.subarray(at, end), bytes.subarray(at, end)),
      () => (random.next() < 0.3 ? bytes.subarray(0, at) : bytes),
    ])();
  }
  return bytes;
}

/** `token` matches the units to move about, so that many results are still well-formed and reach the code behind the parser. */
export function mutateText(random: Random, original: string, token: RegExp, extras: string[]): string {
  let text = original;
  for (let count = random.between(1, 4); count > 0; count--) {
    const isNumeric = random.next() < 0.3;
    const found = [...text.matchAll(isNumeric ? /\d+/g : token)];
    if (found.length === 0) break;
    const { 0: old, index } = random.pick(found);
    const choices = ['', old.repeat(2), old.repeat(50), random.pick(found)[0], old + random.pick(extras)];
    text = text.slice(0, index) + random.pick(isNumeric ? EDGE_NUMBERS : choices) + text.slice(index + old.length);
  }
  return text;
}

/** A sound file of a damaged picture, which gets past the decoder to the recogniser. */
export async function mutatePicture(random: Random, original: Buffer): Promise<Buffer> {
  let picture = original;
  for (let count = random.between(1, 3); count > 0; count--) {
    const image = sharp(picture);
    const { width, height } = await image.metadata();
    const [left, top] = [random.between(0, width >> 1), random.between(0, height >> 1)];
    const area = { left, top, width: random.between(1, width - left), height: random.between(1, height - top) };
    const scaled = (px: number) => Math.min(3000, Math.ceil(px * random.pick([0.01, 0.4, 0.7, 1, 1, 1.5, 3])));
    const lay = async (input: Buffer) => image.composite([{ input, gravity: random.pick(['west', 'centre', 'east']) }]);
    const piece = () => sharp(picture).extract(area);
    const changed = await random.pick([
      () => image.extract(area),
      () => image.resize(scaled(width), scaled(height), { fit: 'fill' }),
      () => image.rotate(random.pick([2, 17, 45, 90, 180]), { background: random.pick(['white', 'black']) }),
      () => image.flop(),
      () => image.blur(random.between(1, 4)),
      () => image.threshold(random.between(1, 254)),
      async () => lay(await piece().toBuffer()),
      async () => lay(await piece().flip().toBuffer()),
      async () =>
        lay(
          await piece()
            .linear(0, random.pick([0, 255]))
            .toBuffer(),
        ),
    ])();
    picture = await changed.png().toBuffer();
  }
  return picture;
}
