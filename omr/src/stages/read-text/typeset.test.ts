import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import type { Raster } from '../../image/raster';
import { makePdf } from '../../testing/make-pdf';
import { lyrics, noteX, PAGE, printPage, rule, scan, system, verseOf } from './testing/print-page';

const POINTS_PER_SPACE = 6;
const SUNG = 'Do- na no- bis pa- cem in ter- ra, Do- mi- ne.';

/** A picture of the music with one typed word under each note. `state` is set before the words are shown. */
function toPdf({ width, height, data }: Raster, words: string, state = ''): Uint8Array {
  const [across, down] = [width, height].map((pixels) => (pixels / PAGE.space) * POINTS_PER_SPACE);
  const typed = words.split(' ').map((word, note) => {
    const [x, y] = [noteX(note) * POINTS_PER_SPACE - 2.8 * word.length, down - 14 * POINTS_PER_SPACE];
    return `BT /F 12 Tf ${state} ${x} ${y} Td (${word}) Tj ET`;
  });
  return makePdf({
    width: across,
    height: down,
    content: `q ${across} 0 0 ${down} 0 0 cm /I Do Q ${typed.join(' ')}`,
    picture: {
      entries: `/Width ${width} /Height ${height} /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /FlateDecode`,
      bytes: deflateSync(data),
    },
  });
}

describe('a PDF’s own text', { timeout: 120_000 }, () => {
  test('is used where the picture alone would not tell', async () => {
    // In Helvetica a capital I and a small l are the same stroke, and the line reader knows no ª.
    const words = 'AIl the Iit tle bells ring out for Mª and for me';
    expect(verseOf(await scan(toPdf(await printPage(20, system(6)), words)), 1)).toBe(words);
  });

  test('gets the hyphens that are drawn between its syllables, whatever lies above or below them', async () => {
    const hyphens = [13.5, 16.5].flatMap((y) => [0, 2].map((note) => rule(noteX(note) + 2, y, 0.6, 0.13)));
    const pdf = toPdf(await printPage(20, system(6), ...hyphens), 'Do na no bis');
    expect(verseOf(await scan(pdf), 1)).toBe('Do- na no- bis');
  });

  test('is passed over when it is a hidden layer', async () => {
    const pdf = toPdf(
      await printPage(20, system(6), lyrics(SUNG, 14)),
      'Dq nq nq bls pq cem ln tcr rq Dq ml nc',
      '3 Tr',
    );
    expect(verseOf(await scan(pdf), 1)).toBe(SUNG);
  });

  test('is passed over when it does not say what is printed', async () => {
    // Mode 7 paints nothing, so these letters stand over other print just as those of a scrambled font do.
    const pdf = toPdf(
      await printPage(20, system(6), lyrics(SUNG, 14)),
      'Wxy xu xy kyx yx xuw yx wux ux Wx wy xu',
      '7 Tr',
    );
    expect(verseOf(await scan(pdf), 1)).toBe(SUNG);
  });
});
