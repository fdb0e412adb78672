// Draws the installed app's icons from shell/public/icon.svg. Run it after changing that file, and commit the result.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { ROOT } from './lib/run.mjs';

const PUBLIC = join(ROOT, 'shell/public');
const rounded = readFileSync(join(PUBLIC, 'icon.svg'), 'utf8');

/** For systems that cut their own shape: the ground and the staff run to the edge, with a margin around the note. */
function fullBleed(margin) {
  const [from, size] = [-margin, 32 + 2 * margin];
  return rounded
    .replace(/viewBox="[^"]*"/, `viewBox="${from} ${from} ${size} ${size}"`)
    .replace(/<rect [^>]* fill=/, `<rect x="${from}" y="${from}" width="${size}" height="${size}" fill=`)
    .replace(/M0 (\d+)h32/g, `M${from} $1h${size}`);
}

const icons = [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['maskable-512', 512, fullBleed(4)],
  ['apple-touch-icon', 180, fullBleed(1)],
];
for (const [name, sizePx, svg] of icons) {
  await sharp(Buffer.from(svg), { density: 2400 })
    .resize(sizePx)
    .png({ palette: true })
    .toFile(join(PUBLIC, 'icons', `${name}.png`));
}
