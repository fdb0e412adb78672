import { readAbc } from '@stavelight/shared/abc-reader';
import { settleDoubts, stepPitch, writeAbc } from '@stavelight/shared/score';
import { expect, test } from 'vitest';
import { createEditorStore, hasChanges, toRequest } from './editor-store';
import { isBroken, textOf, toContent } from './version';

const TUNE = 'X:1\nM:2/4\nL:1/8\nK:C\nC2 D2 | E2 F2 |]\n';
const BOXES = [{ page: 1, x: 0.5, y: 0.1, width: 0.3, height: 0.1 }];
const higher = (score, spot) => stepPitch(score, spot, 1);

function open(abc_notation = TUNE) {
  const { score } = readAbc(abc_notation);
  Object.assign(score.bars[1], { boxes: BOXES, doubts: [{ reason: 'pitch-unclear', confidence: 0.5 }] });
  const store = createEditorStore(toContent({ score, abc_notation }), 4);
  return { now: store.getState, text: () => textOf(store.getState().present).text, score };
}

test('pointing and typing show in each other, and share one undo history', () => {
  const { now, text, score } = open();
  expect(now().edit(higher)).toBe('changed');
  expect(text()).toContain('D2 D2 | E2 F2');
  now().type(text().replace('F2', 'G'), 0);
  now().type(text().replace('G', 'G2'), 300);
  now().read();
  expect(writeAbc(now().present.score).text).toContain('D2 D2 | E2 G2');
  expect(now().present.score.bars[1].boxes).toEqual(BOXES);

  now().undo();
  expect(text()).toContain('D2 D2 | E2 F2');
  now().undo();
  expect([now().present.score, hasChanges(now())]).toEqual([score, false]);
  now().redo();
  now().redo();
  expect([text(), hasChanges(now())]).toEqual([expect.stringContaining('E2 G2'), true]);
});

test('a note that is typed and deleted again leaves the notation without waiting for the text to be read', () => {
  const { now, text, score } = open();
  now().read();
  const before = text();
  now().type(before.replace('F2', 'F2 G'), 0);
  expect(writeAbc(now().present.score).text).toContain('G');
  now().type(before, 100);
  expect(now().present.score).toBe(score);
});

test('a broken text keeps the last score that could be read, and no pointing replaces it', () => {
  const { now, text, score } = open();
  const broken = TUNE.replace('E2', '[E2');
  now().type(broken, 0);
  expect(now().edit(higher)).toBe('refused');
  expect([text(), now().present.score, isBroken(now().present)]).toEqual([broken, score, true]);
  expect(now().present.typed.reading.errors[0].line).toBe(5);

  now().type(`${TUNE}%${'é'.repeat(600_000)}`, 5000);
  now().read();
  expect(now().present.typed.reading.isTooLong).toBe(true);
});

test('bars that were cut and pasted back are still known on the page', () => {
  const { now } = open();
  for (const text of ['X:1\nK:C\nC2 D2 |]', TUNE]) {
    now().type(text, 0);
    now().read();
  }
  expect(now().present.score.bars[1]).toMatchObject({ boxes: BOXES, doubts: [{ reason: 'pitch-unclear' }] });
});

test('a stored text opens as typed and unchanged, with the place of every note', () => {
  const { now, text } = open('% mine\r\nX:1\r\nM:2/4\r\nL:1/4\r\nK:C\r\nC  D|E ^F|]');
  now().read();
  expect(hasChanges(now())).toBe(false);
  expect(textOf(now().present).ranges.map(({ start, end }) => text().slice(start, end))).toEqual(['C', 'D', 'E', '^F']);
});

test('pointing keeps what was typed, in the text and in the save', () => {
  const { now, text } = open();
  now().type(`${TUNE}% from the blue book`, 0);
  now().edit(higher);
  now().edit(higher);
  expect(text()).toBe(`${TUNE.replace('C2', 'E2')}% from the blue book`);
  expect(toRequest(now().present, 4).abc_notation).toBe(text());
});

test('a typed text is saved with the score that it was typed over', () => {
  const { now, text } = open();
  now().edit((score) => settleDoubts(score, 1));
  const { score } = now().present;
  expect(toRequest(now().present, 4)).toEqual({ base_revision: 4, score });
  now().type(`${text()}% checked`, 0);
  expect(toRequest(now().present, 4)).toEqual({ base_revision: 4, abc_notation: text(), score });
});
