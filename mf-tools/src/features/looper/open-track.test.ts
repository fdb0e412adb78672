import { expect, test } from 'vitest';
import { checkFile } from './open-track';

test('a QuickTime film is known under another name, and a huge file is refused unread', async () => {
  expect(await checkFile(new File(['\0\0\0\x14ftypqt  '], 'film.mp4'))).toBe('mov');
  expect(await checkFile(new File(['\0\0\0\x14ftypisom'], 'film.mp4'))).toBeUndefined();
  expect(await checkFile(Object.defineProperty(new File(['RIFF'], 'day.wav'), 'size', { value: 5e8 }))).toBe(
    'too-large',
  );
});
