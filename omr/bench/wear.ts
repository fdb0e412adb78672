// Copies benchmark cases as they might really arrive: sent through a messenger, photographed, or photocopied.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import type { Sharp } from 'sharp';
import type { Raster } from '../src/image/raster';
import { resize } from '../src/image/resize';
import { toSharp } from '../src/regression/pictures';
import { openPages } from '../src/stages/load';
import { survey } from '../src/stages/rectify/survey';
import { seededRandom } from '../src/testing/draw-page';
import { photograph } from '../src/testing/photograph';
import { type Case, findCases, fromTypedFolder } from './cases';

/** Gives the page with so many pixels to a staff space. */
type Page = (spacePx: number) => Raster;

const CAMERA = { turn: 3, tiltUp: 0.05, curl: 0.015, shadow: 0.4, glare: 0.4, zoom: 0.7, blur: 1, noise: 7 };
const WEAR: Record<string, (page: Page) => Sharp | Promise<Sharp>> = {
  small: (page) => toSharp(page(5.5)).jpeg({ quality: 60 }),
  snapshot: async (page) => toSharp((await photograph(page(13), CAMERA)).image).jpeg({ quality: 70 }),
  photocopy: async (page) => {
    const sheet = page(13);
    const random = seededRandom(1);
    const soft = await toSharp(sheet).normalise().blur(0.9).greyscale().raw().toBuffer();
    const data = soft.map((grey) => (grey + 70 * (random() + random() - 1) > 175 ? 255 : 0));
    return toSharp({ ...sheet, data }).jpeg({ quality: 85 });
  },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tier: { type: 'string' }, case: { type: 'string' } },
});
const [from, to] = positionals.map(fromTypedFolder);
if (!from || !to) throw new Error('usage: bench:wear DIR OUT [--tier T] [--case TEXT]');
for (const one of findCases(from, values)) await wearCase(one, to);

async function wearCase({ name, texture, inputs, truth }: Case, out: string): Promise<void> {
  const pages = await readPages(inputs);
  for (const [tier, wear] of Object.entries(WEAR)) {
    const folder = path.join(out, tier, path.basename(name));
    fs.mkdirSync(folder, { recursive: true });
    const files = pages.map((_, index) => `page-${index + 1}.jpg`);
    for (const [index, page] of pages.entries()) await (await wear(page)).toFile(path.join(folder, files[index]!));
    fs.copyFileSync(truth, path.join(folder, 'truth.musicxml'));
    fs.writeFileSync(
      path.join(folder, 'case.json'),
      JSON.stringify({ tier, texture, pages: pages.length, inputs: files }),
    );
  }
}

/** Those that have staves. */
async function readPages(inputs: string[]): Promise<Page[]> {
  const source = await openPages(inputs.map((file) => ({ name: path.basename(file), bytes: fs.readFileSync(file) })));
  const pages: Page[] = [];
  for (let index = 0; index < source.count; index++) {
    const { image } = await source.page(index);
    const [layout] = survey(image);
    if (!layout) continue;
    pages.push((spacePx) => {
      const scale = spacePx / layout.spacePx;
      return resize(image, Math.round(image.width * scale), Math.round(image.height * scale));
    });
  }
  source.dispose();
  return pages;
}
