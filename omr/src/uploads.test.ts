import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { writeMusicXml } from '@stavelight/shared/score';
import { DOMParser } from '@xmldom/xmldom';
import { expect, test } from 'vitest';
import { recognize } from './index';

const folder = fileURLToPath(new URL('../fixtures/uploads/', import.meta.url));
const expected = Object.entries(JSON.parse(fs.readFileSync(`${folder}expected.json`, 'utf8')));
const scan = (name) => recognize([{ name, bytes: fs.readFileSync(folder + name) }]);

const CAUSES = {
  'empty.pdf': /is empty/,
  'truncated.jpg': /cut short/,
  'needs-password.pdf': /password/,
  'text-only.pdf': /No five-line staves/,
  'thumbnail-30dpi.png': /higher resolution/,
  '200-pages.pdf': /200 pages; the limit is 20/,
  'white-30000x30000.png': /900 megapixels; the limit is 120/,
};

/** The signs, and one line for each measure with its pitches, rests, lengths in quarter notes and ties. */
function describeMelody(musicXml) {
  const root = new DOMParser().parseFromString(musicXml, 'text/xml');
  const all = (node, name) => [...node.getElementsByTagName(name)];
  const text = (node, name) => all(node, name)[0]?.textContent;
  const describeNote = (note) => {
    const pitch = all(note, 'rest')[0]
      ? 'rest'
      : `${text(note, 'step')}${text(note, 'octave')}:${text(note, 'alter') ?? 0}`;
    const ties = all(note, 'tie').map((tie) => `~${tie.getAttribute('type')}`);
    return `${pitch}/${text(note, 'duration') / text(root, 'divisions')}${ties.join('')}`;
  };
  return {
    clefs: all(root, 'clef').map(
      (clef) => `${text(clef, 'sign')}${text(clef, 'line')}:${text(clef, 'clef-octave-change') ?? 0}`,
    ),
    keys: all(root, 'key').map((key) => text(key, 'fifths')),
    times: all(root, 'time').map((time) => `${text(time, 'beats')}/${text(time, 'beat-type')}`),
    measures: all(root, 'measure').map((measure) => all(measure, 'note').map(describeNote).join(' ')),
  };
}

const truth = describeMelody(fs.readFileSync(`${folder}truth.musicxml`, 'utf8'));

test('the truth has what the comparison is meant to cover', () => {
  expect(truth).toMatchObject({ clefs: ['G2:0'], keys: ['2'], times: ['4/4'], measures: { length: 16 } });
  expect(truth.measures.join(' ')).toMatch(/~start.*~stop/);
  expect(truth.measures.join(' ')).toContain('rest');
});

test.each(expected.filter(([, outcome]) => outcome === 'truth'))('%s reads as the melody', async (name) => {
  const { score } = await scan(name);
  expect(describeMelody(writeMusicXml(score))).toEqual(truth);
});

test.each(expected.filter(([, outcome]) => outcome !== 'truth'))('%s is refused as %s', async (name, kind) => {
  await expect(scan(name)).rejects.toMatchObject({ kind, message: expect.stringMatching(CAUSES[name]) });
});
