import { expect, test } from 'vitest';
import { TUNE } from '../../testing/scripted-scanner';
import { readScoreFile } from './read-score-file';

const TITLED = TUNE.replace('Scale', 'Fähre');

test.each([
  ['Notepad', Buffer.from(`\uFEFF${TITLED.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['an old Mac', Buffer.from(TITLED.replaceAll('\n', '\r'), 'latin1')],
])('ABC as saved by %s', (_, bytes) => {
  expect(readScoreFile(bytes)).toEqual(readScoreFile(Buffer.from(TITLED)));
  expect(readScoreFile(bytes).score.title).toBe('Fähre');
});

test.each([
  [' \n', /empty/],
  ['MThd\0\0\0\x06', /MIDI/],
  ['Dear choir, see you on Sunday.', /neither/],
  [`${TUNE}${'%'.repeat(2 ** 20)}`, /1 MB/],
  ['X:1\nK:C\nC D [E', /^Line 3: /],
])('what is not a score is refused with its cause (%#)', (content, cause) => {
  expect(readScoreFile(Buffer.from(content)).error).toMatch(cause);
});
