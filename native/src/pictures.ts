import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import sharp from 'sharp';

const ICON = join(import.meta.dirname, '../../shell/public/icon.svg');
const BRAND = '#f23381';

/** How much of a picture's shorter side the icon takes. Android crops the outer third of a foreground. */
function shareOf(name: string): number {
  if (name.startsWith('splash')) return 0.2;
  return name.includes('foreground') ? 0.6 : 1;
}

/** Redraws each of Capacitor's icons and launch pictures below this folder with ours, in the same size. */
export async function replacePictures(folder: string): Promise<void> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^(splash|ic_launcher|AppIcon).*\.png$/.test(basename(path)))
    .map((path) => join(folder, path));

  for (const path of paths) {
    const { width, height } = await sharp(readFileSync(path)).metadata();
    const side = Math.round(Math.min(width, height) * shareOf(basename(path)));
    const input = await sharp(ICON).resize(side, side).toBuffer();
    const canvas = sharp({ create: { width, height, channels: 3, background: BRAND } });
    // The App Store refuses an icon with an alpha channel.
    writeFileSync(path, await canvas.composite([{ input }]).removeAlpha().png().toBuffer());
  }
}
