import fs from 'node:fs';
import { LIMITS } from '@stavelight/shared/contract';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { resize } from '../../image/resize';
import { ScanError } from '../../scan-error';
import { seededRandom } from '../../testing/draw-page';
import { makePdf } from '../../testing/make-pdf';
import { openPages } from './index';

const fixture = (name) => fs.readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url));
const named = (...contents) => contents.map((bytes, i) => ({ name: `file-${i + 1}`, bytes }));
const load = async (bytes) => (await openPages(named(bytes))).page(0);

const [WIDTH, HEIGHT] = [768, 256];
const linePng = fixture('formats/line.png');
const line = () => sharp(linePng);
const scanPdf = (entries, bytes, [width, height] = [WIDTH, HEIGHT]) =>
  makePdf({
    width: 600,
    height: 200,
    content: '600 0 0 200 0 0 cm /I Do',
    picture: { entries: `/Width ${width} /Height ${height} /ColorSpace /DeviceGray ${entries}`, bytes },
  });

/** A page segment and one generic region; JBIG2's MMR coding is CCITT group 4. */
function jbig2(group4) {
  const words = (...values) => Buffer.from(values.map((value) => value.toString(16).padStart(8, '0')).join(''), 'hex');
  const segment = (number, type, data) => [words(number), Buffer.of(type, 0, 1), words(data.length), data];
  const area = words(WIDTH, HEIGHT, 0, 0);
  return Buffer.concat([
    ...segment(0, 48, Buffer.concat([area, Buffer.of(0, 0, 0)])),
    ...segment(1, 38, Buffer.concat([area, Buffer.of(0, 1), group4])),
  ]);
}

describe('the same line of music comes out of', async () => {
  const original = await line().greyscale().raw().toBuffer();
  const group4 = fixture('formats/line.g4');
  const ccitt = `/BitsPerComponent 1 /Filter /CCITTFaxDecode /DecodeParms <</K -1 /Columns ${WIDTH}>>`;
  const inkAsAlpha = Buffer.from([...original].flatMap((value) => [0, 0, 0, 255 - value]));

  test.each([
    ['a CCITT scan', () => scanPdf(ccitt, group4)],
    ['a JBIG2 scan', () => scanPdf('/BitsPerComponent 1 /Filter /JBIG2Decode', jbig2(group4))],
    ['a JPEG 2000 scan', () => scanPdf('/BitsPerComponent 8 /Filter /JPXDecode', fixture('formats/line.jp2'))],
    ['a PDF behind a mail header', () => Buffer.concat([Buffer.from('Subject: hymn\n\n'), scanPdf(ccitt, group4)])],
    ['a tiled, turned HEIC', () => fixture('formats/tiled-turned.heic')],
    ['a 10-bit HEIC', () => fixture('formats/10-bit.heic')],
    ['a CMYK JPEG', () => line().toColourspace('cmyk').jpeg().toBuffer()],
    ['a JPEG that EXIF turns', () => line().rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer()],
    ['a JPEG that EXIF mirrors', () => line().flop().withMetadata({ orientation: 2 }).jpeg().toBuffer()],
    ['a 16-bit PNG with alpha', () => line().ensureAlpha().toColourspace('rgb16').png().toBuffer()],
    [
      'a PNG of ink on nothing',
      () =>
        sharp(inkAsAlpha, { raw: { width: WIDTH, height: HEIGHT, channels: 4 } })
          .png()
          .toBuffer(),
    ],
  ])('%s', async (_, make) => {
    const { image } = await load(await make());
    expect(image.data).toHaveLength(image.width * image.height);
    expect(image.width / image.height).toBeCloseTo(WIDTH / HEIGHT, 1);
    const wrong = resize(image, WIDTH, HEIGHT).data.filter((value, i) => Math.abs(value - original[i]) > 128);
    expect(wrong.length).toBeLessThan(0.03 * original.filter((value) => value < 128).length);
  });
});

describe('pages', () => {
  test('pictures are pages in the order given', async () => {
    const pages = await openPages(named(linePng, await line().resize(300).jpeg().toBuffer()));
    expect(pages.count).toBe(2);
    expect(await pages.page(1)).toMatchObject({ number: 2, image: { width: 300 } });
  });

  test.each([
    [60, 85],
    [14400, 14400],
    [14400, 3],
  ])('a PDF page of %i by %i points is drawn within the pixel budget', async (width, height) => {
    const { image } = await load(makePdf({ width, height, content: '' }));
    expect(image.data.length).toBeLessThan(9e6);
    expect(Math.max(image.width, image.height)).toBeGreaterThan(2900);
  });

  test('a 48-megapixel photo is shrunk as it loads', async () => {
    const { image } = await load(fixture('uploads/48-megapixel.jpg'));
    expect(image.data.length / 1e6).toBeCloseTo(16, 1);
  });
});

describe('titles', () => {
  const text = (size, y, words) => `BT /F ${size} Tf 100 ${y} Td (${words}) Tj ET `;
  test.each([
    ['the largest heading', text(14, 810, 'Songbook') + text(22, 780, 'F\xe4hre am Mittag'), 'Fähre am Mittag'],
    ['a heading sized by its matrix', 'BT /F 1 Tf 20 0 0 20 100 780 Tm (Minuet) Tj ET', 'Minuet'],
    ['not a large hymn number', text(30, 800, '128') + text(18, 770, 'Evening'), 'Evening'],
    ['not a running head', text(10, 810, 'Violin II'), undefined],
    ['not a heading further down', text(22, 400, 'Trio'), undefined],
  ])('%s', async (_, content, title) => {
    expect((await load(makePdf({ width: 595, height: 842, content }))).title).toBe(title);
  });

  test('notation glyphs are not mistaken for a heading', async () => {
    expect((await load(fixture('uploads/plain.pdf'))).title).toBe('The Ferry at Noon');
  });
});

describe('refusals', () => {
  const pdf = fixture('uploads/plain.pdf');
  const heic = fixture('formats/tiled-turned.heic');
  const half = (bytes) => bytes.subarray(0, bytes.length >> 1);
  const claimingSize = (jpeg, side) => {
    const frame = jpeg.indexOf(Buffer.of(0xff, 0xc2));
    for (const offset of [5, 7]) jpeg.writeUInt16BE(side, frame + offset);
    return jpeg;
  };
  const progressive = () =>
    line().toColourspace('srgb').jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer();

  test.each([
    ['no files', () => [], 'ImageOpenError', /No file/],
    ['too many files', () => Array(11).fill(linePng), 'MaxPageCountExceeded', /11 files.*limit is 10/],
    ['too many pages', () => [fixture('uploads/200-pages.pdf')], 'MaxPageCountExceeded', /200 pages.*limit is 20/],
    ['too many bytes', () => [new Uint8Array(LIMITS.maxFileBytes + 1)], 'ImageOpenError', /limit of 20 MB/],
    [
      'too many pixels',
      () => [linePng, fixture('uploads/white-30000x30000.png')],
      'ImageOpenError',
      /"file-2" has 900 megapixels/,
    ],
    [
      'a vast progressive JPEG',
      async () => [claimingSize(await progressive(), 10_000)],
      'ImageOpenError',
      /progressive JPEG; the limit is 500/,
    ],
    [
      'a vast picture inside a PDF',
      () => [scanPdf('/BitsPerComponent 8', Buffer.of(0), [20_000, 20_000])],
      'ImageOpenError',
      /400 megapixels on page 1/,
    ],
    ['an empty file', () => [new Uint8Array()], 'ImageOpenError', /is empty/],
    ['a locked PDF', () => [fixture('uploads/needs-password.pdf')], 'ImageOpenError', /password/],
    ['a PDF among pictures', () => [linePng, pdf], 'ImageOpenError', /"file-2" is a PDF/],
    ['plain text', () => [Buffer.from('X:1\nK:D\n')], 'ImageOpenError', /not a PDF, JPEG, PNG or HEIC/],
    ['a WebP picture', async () => [await line().webp().toBuffer()], 'ImageOpenError', /is a WebP picture/],
  ])('%s, before any decoding', async (_, make, kind, cause) => {
    await expect(openPages(named(...(await make())))).rejects.toMatchObject({
      kind,
      message: expect.stringMatching(cause),
    });
  });

  test.each([
    ['half a PDF', half(pdf), /cut short/],
    [
      'a PDF cut after an early trailer',
      Buffer.concat([pdf, Buffer.from('99 0 obj <</Length 9000>> stream')]),
      /cut short/,
    ],
    ['half a PNG', half(linePng), /cut short/],
    ['half a HEIC', half(heic), /cut short/],
    ['half a JPEG', fixture('uploads/truncated.jpg'), /cut short/],
  ])('%s', async (_, bytes, cause) => {
    await expect(load(bytes).then(() => 'opened')).rejects.toMatchObject({
      kind: 'ImageOpenError',
      message: expect.stringMatching(cause),
    });
  });

  test.each([
    ['PDF', pdf],
    ['PNG', linePng],
    ['HEIC', heic],
    ['JPEG', fixture('uploads/IMG_0042.JPG')],
  ])('a %s with damaged bytes gives a page or a refusal', async (_, bytes) => {
    const random = seededRandom(7);
    for (let round = 0; round < 6; round++) {
      const damaged = Uint8Array.from(bytes);
      for (let i = 0; i < 4; i++) damaged[Math.floor(random() ** 3 * damaged.length)] = 256 * random();
      const outcome = await load(damaged).catch((error) => error);
      expect(outcome instanceof ScanError || outcome.image?.data.length > 0).toBe(true);
    }
  });
});
