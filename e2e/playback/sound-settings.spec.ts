import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../fixtures/test';
import { findPitches } from './listen';
import { openSettings, openTune, renderWav } from './viewer-page';

const FLUTE = join(import.meta.dirname, '../../shell/public/sounds/fluid/flute/69.mp3');

test("playback takes the reader's A4, and a sound bank that the operator lists", async ({ page, member, app }) => {
  const bank = { name: 'Our own', url: `${app.origin}/our-bank` };
  await page.route('**/api/v1/config/', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), sound_banks: [bank] } }),
  );
  // The recording of an A is listed as a G, so it can be told from the app's own sounds.
  const script = `MIDI.Soundfont.acoustic_grand_piano = {\n"G4": "data:audio/mp3;base64,${readFileSync(FLUTE, 'base64')}",\n}`;
  await page.route('**/our-bank/acoustic_grand_piano-mp3.js', (route) => route.fulfill({ body: script }));
  await page.addInitScript(() => localStorage.setItem('stavelight.device', '{"version":1,"data":{"a4Hz":415}}'));

  await openTune(page, member, 'Baroque', 'X:1\nM:2/4\nL:1/4\nK:C\nA2 |]\n');
  expect(findPitches(await renderWav(page), 0.1, 0.6)).toEqual([68]);
  await openSettings(page, 'Sound');
  await page.getByRole('combobox', { name: 'Sound bank' }).selectOption('Our own');
  expect(findPitches(await renderWav(page), 0.1, 0.6)).toEqual([70]);
});
