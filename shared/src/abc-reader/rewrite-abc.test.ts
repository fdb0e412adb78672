import { expect, test } from 'vitest';
import * as edits from '../score';
import { Dice } from '../score/testing/dice';
import { readAbc } from './read-abc';
import { rewriteAbc } from './rewrite-abc';

const HEADER = 'X:7\nT:Reel\nR:reel\nM:2/4\nL:1/16\nK:D\n';
const TYPED = `${HEADER}"D"~F2>G2 (AB)c2|d4 [DF]4|F2E2F4|] % slowly\nW:No words\n\nX:8\nK:C\nCD|]`;
const { score } = readAbc(TYPED);
const at = (bar, event, note = 0) => ({ address: { part: 0, staff: 0, bar, voice: 0, event }, note });

test.each([
  ['a pitch', () => edits.stepPitch(score, at(0, 0), 1), '"D"~G2>G2 (AB)c2|d4 [DF]4|F2E2F4|]'],
  ['a chord note', () => edits.stepPitch(score, at(1, 1, 1), 2), '"D"~F2>G2 (AB)c2|d4 [DA]4|F2E2F4|]'],
  ['an accidental', () => edits.setAccidental(score, at(2, 0), 0), '"D"~F2>G2 (AB)c2|d4 [DF]4|=F2E2F4|]'],
  ['a length', () => edits.setDots(score, at(1, 0), 1), '"D"~F2>G2 (AB)c2|d6 [DF]4|F2E2F4|]'],
  ['an added rest', () => edits.insertEvent(score, at(1, 0), 'rest', 'after'), '"D"~F2>G2 (AB)c2|d4 z4 [DF]4|F2E2F4|]'],
  ['a deleted note', () => edits.deleteNote(score, at(2, 1)), '"D"~F2>G2 (AB)c2|d4 [DF]4|F2F4|]'],
])('correcting %s changes nothing else in a typed text', (_, edit, music) => {
  const { text } = rewriteAbc(TYPED, edit().score);
  expect(text).toBe(TYPED.replace(/"D".*\|\]/, music));
});

test('a text without a title is kept as typed, though its score was given one', () => {
  const untitled = TYPED.replace('T:Reel\n', '');
  expect(rewriteAbc(untitled, edits.stepPitch(score, at(0, 0), 1).score).text).toBe(untitled.replace('~F2', '~G2'));
});

test('music that has to be written afresh keeps the notes, comments and tunes around it', () => {
  const rewritten = rewriteAbc(TYPED, edits.deleteBar(score, 0));
  expect(rewritten.text).toBe(
    'X:1\nT:Reel\nR:reel\n% slowly\nM:2/4\nL:1/8\nK:D\nd2 [DF]2 | FE F2 |]\nW:No words\n\nX:8\nK:C\nCD|]',
  );
  expect(rewritten.text.slice(rewritten.ranges[0].start, rewritten.ranges[0].end)).toBe('d2');
});

test('after any corrections the text says what the score says', () => {
  const music = (some) => edits.writeAbc(some).text.replaceAll(' ', '');
  for (let seed = 0; seed < 30; seed++) {
    const dice = new Dice(seed);
    let corrected = score;
    for (let step = 0; step < 3; step++) {
      const spot = edits.nearestSpot(corrected, at(dice.between(0, 2), dice.between(0, 4)));
      const edit = dice.pick([edits.toggleRest, edits.deleteNote, edits.toggleFermata, edits.stepPitch, edits.setDots]);
      corrected = edit(corrected, spot, 1).score;
    }
    expect(music(readAbc(rewriteAbc(TYPED, corrected).text).score), `seed ${seed}`).toBe(music(corrected));
  }
});
