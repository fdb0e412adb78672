import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { RENDER_SPACE_PX } from '../engrave';
import type { Label } from '../label';
import { parseGrobs } from './grobs';
import { labelHeads } from './label-heads';
import { labelSigns } from './label-signs';

/** Ghostscript's own smoothing thickens lines, so the page is drawn larger and averaged down. */
const OVERSAMPLING = 3;
const MICRONS_PER_INCH = 25_400;
/** In staff spaces. The rest of a taller page is cut off, since training keeps every page in memory. */
const TALLEST_PAGE = 200;

/** The picture and pixel labels of a page that LilyPond left as `stem`.ps and `stem`.grobs. */
export async function render(stem: string): Promise<{ png: Buffer; labels: Label[] }> {
  const { sheet, grobs } = parseGrobs(readFileSync(`${stem}.grobs`, 'utf8'));
  const width = Math.ceil(sheet.width * RENDER_SPACE_PX);
  const height = Math.ceil(sheet.height * RENDER_SPACE_PX);
  const whole = execFileSync(
    'gs',
    [
      '-q',
      '-dBATCH',
      '-dNOPAUSE',
      '-dFIXEDMEDIA',
      '-sDEVICE=pnggray',
      '-sOutputFile=-',
      `-r${(OVERSAMPLING * RENDER_SPACE_PX * MICRONS_PER_INCH) / sheet.spaceMicrons}`,
      `-g${OVERSAMPLING * width}x${OVERSAMPLING * height}`,
      `-dDownScaleFactor=${OVERSAMPLING}`,
      `${stem}.ps`,
    ],
    { maxBuffer: 2 ** 26 },
  );

  const toX = (x: number): number => Number((x * RENDER_SPACE_PX).toFixed(1));
  // PostScript measures from the bottom edge, so the fraction of a pixel left over is at the top.
  const toY = (y: number): number => Number((height - (sheet.height - y) * RENDER_SPACE_PX).toFixed(1));
  const labels = [...labelSigns(grobs), ...labelHeads(grobs)].map((label) => ({
    ...label,
    x: toX(label.x),
    y: toY(label.y),
    reach: (label.reach ?? []).map(toY),
  }));
  if (labels.some(({ x, y }) => x < 0 || x >= width || y < 0 || y >= height))
    throw new Error('music runs off the page');
  const kept = Math.min(height, TALLEST_PAGE * RENDER_SPACE_PX);
  const png = await sharp(whole, { ignoreIcc: true })
    .extract({ left: 0, top: 0, width, height: kept })
    .extractChannel(0)
    .png({ compressionLevel: 2 })
    .toBuffer();
  return { png, labels: labels.filter(({ y }) => y < kept) };
}
