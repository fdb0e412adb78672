import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { settleDoubts, stepPitch, writeAbc } from '@stavelight/shared/score';
import { expect, test } from 'vitest';
import { TUNE } from '../../testing/scripted-scanner';
import { sharedTestServer } from '../../testing/test-server';

const server = sharedTestServer();
const FIRST_NOTE = { address: { part: 0, staff: 0, bar: 0, voice: 0, event: 0 }, note: 0 };
const raised = (score, steps) => stepPitch(score, FIRST_NOTE, steps).score;
const get = (as, path) => server.call('GET', `/musicsheets/${path}/`, { as });

test('a corrected score becomes a revision once, and one from a stale tab is refused and kept', async () => {
  const owner = await server.signUp();
  const { id, score } = await server.scan(owner);
  const save = (corrected) => server.patch(owner, id, { score: corrected, base_revision: 1 });

  const { body } = await save(raised(score, 1));
  expect(body.data).toMatchObject({
    revision: 2,
    score: raised(score, 1),
    abc_notation: expect.stringContaining('E2 E2 F2'),
  });
  // The answer was lost on the way, and the editor tries again.
  expect((await save(raised(score, 1))).body.data.revision).toBe(2);
  expect((await save(raised(score, 2))).body).toMatchObject({ code: 'stale_revision', revision: 2, kept_revision: 3 });
  expect((await get(owner, `${id}/revisions/3`)).body.data.score).toEqual(raised(score, 2));
  expect((await get(owner, `${id}/revisions`)).body.data.map(({ source }) => source)).toEqual([
    'refused',
    'pointing',
    'scan',
  ]);
});

test('a text takes its bars’ places and doubts from the score that it was typed over', async () => {
  const owner = await server.signUp();
  const { id, score } = await server.scan(owner);
  const doubts = [{ reason: 'pitch-unclear', confidence: 0.5 }];
  const typedOver = settleDoubts({ ...score, bars: score.bars.map((bar) => ({ ...bar, doubts })) }, 1);
  const abc_notation = writeAbc(typedOver).text.replace('d6', 'A6');
  const { body } = await server.patch(owner, id, { abc_notation, score: typedOver });
  expect(body.data.abc_notation).toBe(abc_notation);
  expect(body.data.score.bars.map((bar) => bar.doubts)).toEqual([doubts, undefined, doubts, undefined]);
});

test('what is not a score is refused with its cause', async () => {
  const owner = await server.signUp();
  const sheet = await server.scan(owner);
  const refusal = async (score) => (await server.patch(owner, sheet.id, { score })).body.fields.score[0];
  expect(await refusal('X:1')).toContain('must be a score');
  expect(await refusal(JSON.parse(JSON.stringify(sheet.score).replace('"D"', '"H"')))).toContain('pitch.step');
  expect(await refusal({ ...sheet.score, bars: sheet.score.bars.slice(1) })).toContain('4 measures for 3 bars');
  expect(await server.getSheet(owner, sheet.id)).toEqual(sheet);
});

test('a page is served as a picture to its owner alone', async () => {
  const [owner, stranger] = [await server.signUp(), await server.signUp()];
  const heic = readFileSync(join(import.meta.dirname, '../../../../omr/fixtures/formats/tiled-turned.heic'));
  const { id } = await server.scan(owner, { files: [new File([TUNE], '1.png'), new File([heic], '2.heic')] });
  const { body } = await get(owner, `${id}/pages/2`);
  expect(body.data.image).toMatch(/^data:image\/webp;base64,UklGR/);
  expect((await get(owner, `${id}/pages/2`)).body).toEqual(body);
  for (const [as, number] of [
    [stranger, 2],
    [owner, 3],
    [owner, 0],
  ]) {
    expect((await get(as, `${id}/pages/${number}`)).status).toBe(404);
  }
});
