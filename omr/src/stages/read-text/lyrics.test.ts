import { describe, expect, test } from 'vitest';
import { join, toRaster, toSharp } from '../../regression/pictures';
import { eventsOf, lyrics, noteX, printPage, scan, system, text, verseOf } from './testing/print-page';

const VERSES = {
  english: 'The riv- er runs_ * be- side the qui- et mead- ow,',
  german: 'Die Vö- gel sin- gen süß im grü- nen Tä- ler- grund.',
  french: 'Dé- jà la fê- te com- men- ce près du ma- tin.',
  spanish: 'El ni- ño can- ta~u- na can- ción al sol de~a- bril.',
  italian: 'La cit- tà dor- me già, per- ché non can- ti più?',
  latin: 'Do- na no- bis pa- cem in ter- ra, Do- mi- ne.',
};

describe('lyrics', { timeout: 120_000 }, () => {
  test('six languages keep their accents, hyphens, extenders and elisions, and lose their verse numbers', async () => {
    const verses = Object.values(VERSES);
    const printed = verses.map(
      (verse, index) => text(`${index + 1}.`, 17, 14 + 2.6 * index) + lyrics(verse, 14 + 2.6 * index),
    );
    const score = await scan(await printPage(32, system(6), ...printed));
    expect(verses.map((_, index) => verseOf(score, index + 1))).toEqual(verses);
  });

  test('between the staves of a hymn they are the upper staff’s, also when nearer the lower', async () => {
    const score = await scan(
      await printPage(30, system(6, 19), lyrics(VERSES.latin, 13.5), lyrics(VERSES.english, 16.5)),
    );
    expect([verseOf(score, 1), verseOf(score, 2), verseOf(score, 1, 1)]).toEqual([VERSES.latin, VERSES.english, '']);
  });

  test('above the top staff of a closed score, and under the lowest', async () => {
    const score = await scan(await printPage(32, system(9, 19), lyrics(VERSES.latin, 6), lyrics(VERSES.italian, 26.5)));
    expect([verseOf(score, 1), verseOf(score, 1, 1)]).toEqual([VERSES.latin, VERSES.italian]);
  });

  test('a word printed whole under two notes is parted', async () => {
    const word = text('moonlight', (noteX(2) + noteX(3)) / 2 - 0.2, 14, { anchor: 0.5 });
    const score = await scan(
      await printPage(20, system(6), lyrics('In the * * all the town is so ve- ry still.', 14), word),
    );
    expect(verseOf(score, 1)).toBe('In the moon- light all the town is so ve- ry still.');
  });

  test('a tilted, blurred page in white on black', async () => {
    const page = await printPage(24, system(8), lyrics(VERSES.latin, 16, { font: 'italic', size: 2.3 }));
    const tilted = await toRaster(toSharp(page).rotate(2, { background: '#fff' }).blur(0.7));
    expect(verseOf(await scan({ ...tilted, data: tilted.data.map((value) => 235 - 0.8 * value) }), 1)).toBe(
      VERSES.latin,
    );
  });

  test('the two pages of an open book keep their own words', async () => {
    const pages = await Promise.all(
      [VERSES.latin, VERSES.english].map((verse) => printPage(20, system(6), lyrics(verse, 14))),
    );
    expect(verseOf(await scan(join(pages, 'across')), 1)).toBe(`${VERSES.latin} ${VERSES.english}`);
  });

  test('stanzas and an imprint under the music are not sung', async () => {
    const stanza = text('And when the evening comes to close the day we wander home', 20, 15);
    const imprint = text('Copyright 1901 by the publisher', 30, 18, { size: 1.7 });
    const score = await scan(await printPage(24, system(6), stanza, imprint));
    expect(eventsOf(score).filter((event) => 'lyrics' in event || 'chordSymbol' in event)).toEqual([]);
  });
});
