import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeAbc, writeMusicXml } from '../score';
import { buildScore, note } from '../score/testing/build-score';
import { randomScore } from '../score/testing/random-score';
import { READER_LIMITS } from './problems';
import { readMusicXml } from './read-musicxml';

const XML = writeMusicXml({ ...buildScore([[note('C4 E4', 1)]]), title: 'Fähre & “Boot”' });
const EXPECTED = readMusicXml(XML);

const utf8 = (text) => Buffer.from(text);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const windows1252 = (text) => Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1');
const container = (path) => utf8(`<container><rootfiles><rootfile full-path="${path}"/></rootfiles></container>`);

test.each([
  ['UTF-8 with a byte order mark', utf8(`\uFEFF${XML}`)],
  ['UTF-16, still declared as UTF-8', utf16(`\uFEFF${XML}`)],
  ['big-endian UTF-16 without a mark', utf16(XML).swap16()],
  ['UTF-8, declared as UTF-16', utf8(XML.replace('UTF-8', 'UTF-16'))],
  ['Windows-1252, declared as Latin-1', windows1252(XML.replace('UTF-8', 'ISO-8859-1'))],
  ['Windows-1252, undeclared', windows1252(XML)],
  ['blank lines first, and Windows line ends', utf8(`\n\n${XML}`.replaceAll('\n', '\r\n'))],
  ['a bare ampersand and a control character', utf8(XML.replace('&amp;', '&\x01'))],
  ['a CDATA section', utf8(XML.replace('&amp;', '<![CDATA[&]]>'))],
  ['a namespace prefix', utf8(XML.replace(/<(\/?)(?=\w)/g, '<$1m:'))],
  [
    'MXL',
    zipSync({
      'a.xml': utf8('<other/>'),
      'META-INF/container.xml': container('b/ö.xml'),
      'b/ö.xml': utf16(`\uFEFF${XML}`),
    }),
  ],
  ['MXL with a wrong container', zipSync({ 'META-INF/container.xml': container('gone.xml'), 'a.musicxml': utf8(XML) })],
  ['a zip made on a Mac', zipSync({ '__MACOSX/._a.xml': utf8('junk'), 'a.xml': utf8(XML) }, { level: 0 })],
])('%s reads the same', (_, bytes) => {
  expect(EXPECTED.score.title).toBe('Fähre & “Boot”');
  expect(readMusicXml(bytes)).toEqual(EXPECTED);
});

test('entities that a file declares stay as they are written', () => {
  const declared = '<!DOCTYPE score-partwise [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]>';
  expect(readMusicXml(XML.replace(/<!DOCTYPE.*>/, declared).replace('&amp;', '&b;')).score.title).toBe(
    'Fähre &b; “Boot”',
  );
});

test('a zip bomb is refused, also when it lies about its size', () => {
  const bomb = Buffer.from(zipSync({ 'a.xml': new Uint8Array(READER_LIMITS.maxBytes + 1) }, { level: 1 }));
  expect(readMusicXml(bomb).error).toContain('40 MB');
  bomb.writeUInt32LE(100, 22);
  bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
  expect(readMusicXml(bomb).error).toContain('40 MB');
});

test.each([
  [zipSync({ 'a.xml': utf8(XML) }).subarray(0, 200), /damaged or cut short/],
  [zipSync({ 'a.pdf': utf8('%PDF') }), /holds no MusicXML/],
  [zipSync({ 'a.mscx': utf8('<museScore/>') }), /In MuseScore, export/],
])('an archive without a score is refused with its cause', (bytes, cause) => {
  expect(readMusicXml(bytes).error).toMatch(cause);
});

test('with its numbers garbled, a file is refused or gives a score that can be written', () => {
  const xml = writeMusicXml(randomScore(3, false));
  const numbers = [...xml.matchAll(/(?<=>)-?\d+(?=<)/g)];
  const garbage = ['0', '-1', '3', '7', '0.5', '1e9', '', 'x', '97'];
  let opened = 0;
  for (let round = 0; round < 60; round++) {
    const { index, 0: old } = numbers[(round * 7919) % numbers.length];
    const reading = readMusicXml(xml.slice(0, index) + garbage[round % garbage.length] + xml.slice(index + old.length));
    if (reading.ok && writeAbc(reading.score).text && writeMusicXml(reading.score)) opened++;
    else expect(reading.error).toMatch(/^Bar /);
  }
  expect(opened).toBeGreaterThan(30);
});
