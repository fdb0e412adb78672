import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { readAbc } from '@stavelight/shared/abc-reader';
import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';
import { download, exportAs, openTune, setTransposition } from './viewer-page';

test.use(PHONE);

/** Finds the first page's picture through the file's own table of objects, as a reader would. */
function inspectPdf(bytes: Buffer): { pixels: number; inkShare: number } {
  const text = bytes.toString('latin1');
  const table = text.slice(Number(/startxref\n(\d+)/.exec(text)?.[1]));
  const objects = [...table.matchAll(/(\d{10}) 00000 n/g)].map(([, offset]) => Number(offset));
  const picture = objects[Number(/\/Picture (\d+) 0 R/.exec(text)?.[1]) - 1] ?? 0;
  const [head = '', length] = /^\d+ 0 obj\n<<.*\/Length (\d+) >>\nstream\n/.exec(text.slice(picture)) ?? [];
  const grey = inflateSync(bytes.subarray(picture + head.length).subarray(0, Number(length)));
  return { pixels: grey.length, inkShare: grey.filter((level) => level < 128).length / grey.length };
}

test('every export is in the chosen key, and markup in a title, lyric or description stays text', async ({
  page,
  member,
}) => {
  const id = await openTune(page, member, '<b>Air</b> & co', 'X:1\nL:1/4\nM:2/4\nK:C\nC E |]\nw: <i>la</i> &amp\n');
  await member.api.updateSheet(id, { description: '<script>alert(1)</script><u>Hear</u> https://example.com/air.' });
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Air</b> & co');
  await expect(page.getByText('<u>Hear</u>')).toHaveText('<u>Hear</u> https://example.com/air.');
  await expect(page.getByRole('link', { name: /example/ })).toHaveAttribute('href', 'https://example.com/air');
  await expect(page.getByRole('img', { name: 'Bar 1' })).toContainText('<i>la</i>');

  const xml = await exportAs(page, /^MusicXML$/);
  expect(xml.suggestedFilename()).toBe('b Air b & co.xml');
  expect(readFileSync(await xml.path(), 'utf8')).toContain('<text>&lt;i&gt;la&lt;/i&gt;</text>');

  await setTransposition(page, 2);
  const transposed = await exportAs(page, /transposed \+2/);
  expect(transposed.suggestedFilename()).toBe('b Air b & co (+2).xml');
  expect(readFileSync(await transposed.path(), 'utf8')).toContain('<fifths>2</fifths>');
  const midi = readFileSync(await (await exportAs(page, /^MIDI/)).path());
  const strikes = [62, 66].map((note) => midi.includes(Buffer.from([0x90, note])));
  expect([midi.toString('latin1', 0, 4), ...strikes]).toEqual(['MThd', true, true]);
  const abc = readAbc(readFileSync(await (await exportAs(page, /^ABC/)).path(), 'utf8'));
  expect(abc).toMatchObject({ score: { title: '<b>Air</b> & co', parts: [{ staves: [{ key: { fifths: 2 } }] }] } });

  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('menuitem', { name: /^PDF/ }).click();
  const sheetOfPaper = page.getByRole('img', { name: 'Page 1 of 1' });
  await expect(sheetOfPaper).toContainText(/<b>Air<.b> & co.*Transposed \+2 · D major.*<i>la<.i>/);
  await expect(sheetOfPaper.locator('[data-name="accidentals.sharp"]')).toHaveCount(2);
  await page.getByRole('combobox', { name: 'Paper' }).selectOption('A4');
  await expectAccessible(page);
  const pdf = await download(page, page.getByRole('button', { name: 'Download PDF' }));
  expect(pdf.suggestedFilename()).toBe('b Air b & co (+2).pdf');
  // Two notes and a heading cover a little of an A4 page at 300 dpi.
  const { pixels, inkShare } = inspectPdf(readFileSync(await pdf.path()));
  expect([pixels, inkShare > 0.001 && inkShare < 0.02]).toEqual([2479 * 3508, true]);
  expect((await page.pdf({ preferCSSPageSize: true })).toString('latin1')).toContain('/Count 1');
});
