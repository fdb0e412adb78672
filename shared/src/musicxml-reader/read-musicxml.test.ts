import { expect, test } from 'vitest';
import { check, formatFraction, toTimeline, writeMusicXml } from '../score';
import { noteDifferences, notesOfScore } from '../score/testing/printed-notes';
import { randomScore } from '../score/testing/random-score';
import { pitchName } from '../theory';
import { readMusicXml } from './read-musicxml';

const note = (name, duration, more = '') => {
  const [, step, sign, octave] = /(\w)([#b]?)(\d)/.exec(name);
  const pitch = `<step>${step}</step><alter>${{ '#': 1, b: -1 }[sign] ?? 0}</alter><octave>${octave}</octave>`;
  return `<note><pitch>${pitch}</pitch><duration>${duration}</duration>${more}</note>`;
};
const on = (voice, staff) => `<voice>${voice}</voice><staff>${staff}</staff>`;
const backup = (duration) => `<backup><duration>${duration}</duration></backup>`;
const words = (text, more = '') =>
  `<direction><direction-type><words>${text}</words></direction-type>${more}</direction>`;
const attributes = (divisions, more = '') =>
  `<attributes><divisions>${divisions}</divisions><time><beats>2</beats><beat-type>4</beat-type></time>${more}</attributes>`;
const part = (...measures) =>
  `<part id="P">${measures.map((measure) => `<measure>${measure}</measure>`).join('')}</part>`;
const file = (...content) => `<score-partwise>${content.join('')}</score-partwise>`;

function read(xml) {
  const reading = readMusicXml(xml);
  expect(reading.error).toBeUndefined();
  return reading.score;
}

const describeEvent = ({ kind, notes, duration }) =>
  `${notes?.map(({ pitch }) => pitchName(pitch)).join('+') ?? kind} ${formatFraction(duration)}`;
const voicesOf = (score, staff = 0, bar = 0) =>
  score.parts[0].staves[staff].measures[bar].voices.map(({ events }) => events.map(describeEvent).join(', '));
const eventsOf = (score) =>
  score.parts[0].staves[0].measures.flatMap(({ voices }) => voices.flatMap(({ events }) => events));

test('what the writer writes comes back with the same notes, words and order of play', () => {
  const order = (score) => toTimeline(score).bars.map(({ bar }) => bar);
  const lyrics = (score) => JSON.stringify(score).match(/"verse":\d+,"text":"(\\.|[^"])*"/g);
  for (let seed = 0; seed < 25; seed++) {
    const score = randomScore(seed, false);
    const back = read(writeMusicXml(score));
    const pieces = notesOfScore(back).map((each) => ({ ...each, tied: true }));
    expect(noteDifferences(notesOfScore(score), pieces, 1e-9), `seed ${seed}`).toEqual([]);
    expect([order(back), lyrics(back)], `seed ${seed}`).toEqual([order(score), lyrics(score)]);
  }
});

test('a timewise file reads as its partwise twin', () => {
  const [upper, lower] = [attributes(1) + note('E4', 2), attributes(2) + note('C4', 4)];
  const timewise = `<score-timewise><measure><part id="A">${upper}</part><part id="B">${lower}</part></measure>
    <measure><part id="B">${note('D4', 4)}</part></measure></score-timewise>`;
  expect(read(timewise)).toEqual(read(file(part(upper), part(lower, note('D4', 4)))));
});

test('septuplets that a file had to round come out exact, and the second voice still starts with the bar', () => {
  const septuplet =
    '<type>16th</type><time-modification><actual-notes>7</actual-notes><normal-notes>4</normal-notes></time-modification>';
  const run = note('C5', 69, `<voice>1</voice>${septuplet}`).repeat(14);
  const score = read(file(part(attributes(480) + run + backup(960) + note('C4', 960, '<voice>2</voice>'))));
  expect(voicesOf(score)).toEqual([Array(14).fill('C5 1/28').join(', '), 'C4 1/2']);
  expect(check(score)).toEqual([]);
});

test('a note belongs to the staff it is printed on, and a slur between staves is dropped', () => {
  const slur = (type) => `<notations><slur type="${type}"/></notations>`;
  const right = note('C5', 1, on(1, 1) + slur('start')) + note('A3', 1, on(1, 2) + slur('stop'));
  const left = note('C3', 2, on(5, 2)) + note('E4', 2, `<chord/>${on(5, 1)}`);
  const score = read(file(part(attributes(1, '<staves>2</staves>') + right + backup(2) + left)));
  expect(voicesOf(score, 0)).toEqual(['C5 1/4, gap 1/4', 'E4 1/2']);
  expect(voicesOf(score, 1).sort()).toEqual(['C3 1/2', 'gap 1/4, A3 1/4']);
  expect(JSON.stringify(score)).not.toContain('slur');
});

test('a clarinet is read at concert pitch, and a guitar keeps its place under an octave clef', () => {
  const transposing = (how) =>
    file(
      part(
        attributes(1, `<key><fifths>2</fifths></key><clef><sign>G</sign></clef><transpose>${how}</transpose>`) +
          note('F#5', 2),
      ),
    );
  const clarinet = readMusicXml(transposing('<diatonic>-1</diatonic><chromatic>-2</chromatic>'));
  expect([voicesOf(clarinet.score), clarinet.score.parts[0].staves[0].key]).toEqual([['E5 1/2'], { fifths: 0 }]);
  expect(clarinet.warnings).toEqual([expect.stringContaining('concert pitch')]);

  const guitar = read(transposing('<chromatic>0</chromatic><octave-change>-1</octave-change>'));
  expect([voicesOf(guitar), guitar.parts[0].staves[0].clef]).toEqual([['F#4 1/2'], { sign: 'G', line: 2, octave: -1 }]);
});

test('chord symbols keep their beat under a held note', () => {
  const harmony = (step, kind, more = '') =>
    `<harmony><root><root-step>${step}</root-step></root><kind>${kind}</kind>${more}</harmony>`;
  const flatNine =
    '<degree><degree-value>9</degree-value><degree-alter>-1</degree-alter><degree-type>add</degree-type></degree>';
  const score = read(
    file(
      part(
        attributes(1) +
          harmony('D', 'minor-seventh') +
          harmony('G', 'dominant', `${flatNine}<offset>1</offset>`) +
          note('D4', 2),
      ),
    ),
  );
  expect(voicesOf(score)).toEqual(['D4 1/2', 'gap 1/4, gap 1/4']);
  expect(eventsOf(score).map(({ chordSymbol }) => chordSymbol)).toEqual(['Dm7', undefined, 'G7b9']);
});

test('an upbeat, an unclosed ending and a jump that is only printed are played as meant', () => {
  const bar = note('C4', 2);
  const ending = (number) => `<barline location="left"><ending number="${number}" type="start"/></barline>`;
  const repeat = '<barline><repeat direction="backward"/></barline>';
  const score = read(
    file(
      part(
        attributes(1) + words('Lento', '<sound tempo="50"/>') + note('G3', 1),
        ending(1) + bar + repeat,
        ending(2) + bar + words('Fine'),
        bar + words('D.C. al Fine'),
      ),
    ),
  );
  expect(score.bars[0]).toMatchObject({ partial: 'pickup', tempo: { bpm: 50, text: 'Lento', implied: true } });
  expect(toTimeline(score).bars.map((played) => played.bar)).toEqual([0, 1, 0, 2, 3, 0, 2]);
});

test('verses, elisions and grace notes stay with their note', () => {
  const lyrics = `<lyric number="part1verse2"><syllabic>single</syllabic><text>che</text><elision/><syllabic>begin</syllabic><text>a</text></lyric>
    <lyric number="chorus"><text>&lt;b&gt;Oh</text><extend/></lyric>`;
  const [event] = eventsOf(
    read(file(part(attributes(1) + note('D4', '', '<grace slash="yes"/><type>16th</type>') + note('C4', 2, lyrics)))),
  );
  expect(event.graces).toMatchObject([{ pitches: [{ step: 'D' }], slash: true }]);
  expect(event.lyrics).toEqual([
    { verse: 2, text: 'che‿a', hyphen: true },
    { verse: 1, text: '<b>Oh', extend: true },
  ]);
});

test('percussion and cue notes are left out, and the reader says so', () => {
  const drums = part(
    `${attributes(1, '<clef><sign>percussion</sign></clef>')}<note><unpitched/><duration>2</duration></note>`,
  );
  const { score, warnings } = readMusicXml(file(part(attributes(1) + note('C5', 1, '<cue/>') + note('C4', 1)), drums));
  expect([score.parts.length, voicesOf(score)]).toEqual([1, ['gap 1/4, C4 1/4']]);
  expect(warnings).toEqual(['Cue notes were left out.', 'Percussion staves were left out.']);
  expect(readMusicXml(file(drums)).error).toContain('only percussion');
});

test.each([
  ['another kind of XML', '<html><body/></html>', /not MusicXML.*<html>/],
  ["MuseScore's own XML", '<museScore/>', /export it as MusicXML/],
  ['no measures', file(), /no music/],
  ['half a file', file(part(note('C4', 1))).slice(0, 70), /cut short/],
  ['a wrong closing tag', file('\n\n<part></prat>'), /line 3/],
  ['a note called H', file(part(note('H4', 1))), /Bar 1: .*pitch/],
  ['a note without end', file(part(note('C4', 1e15))), /longer than/],
  ['a million staves', file(part('<attributes><staves>1000000</staves></attributes>')), /staves; the limit is 64/],
  ['too many bars', file(part(...Array(10_001).fill(''))), /limit is 10000/],
  ['deep nesting', '<a>'.repeat(100_000), /nested/],
])('%s is refused with its cause', (_, xml, cause) => {
  expect(readMusicXml(xml)).toEqual({ ok: false, error: expect.stringMatching(cause) });
});

test.each([
  ['10001 bars;', `<score-partwise><part>${'<measure/>'.repeat(10_001)}`],
  ['5001 bars on 10 staves', `<score-partwise>${`<part><staves>2</staves>${'<measure/>'.repeat(5001)}`.repeat(5)}`],
  ['10001 bars;', `<score-timewise>${'<measure><part id="a"/></measure>'.repeat(10_001)}`],
])('%s are counted before the XML is parsed, which would find it cut short', (size, xml) => {
  expect(readMusicXml(xml)).toEqual({ ok: false, error: expect.stringContaining(size) });
});

test("bars in a comment, and a timewise file's recurring parts, do not count towards a limit", () => {
  const bar = `<measure><part id="P1">${note('C4', 1)}</part></measure>`;
  const xml = `<score-timewise><!-- ${'<measure/>'.repeat(10_001)} -->${bar.repeat(100)}</score-timewise>`;
  expect(readMusicXml(xml).score.bars).toHaveLength(100);
});

test.each([
  ['<work><work-title>Winterreise</work-title></work><movement-title>Rast</movement-title>', 'Rast – Winterreise'],
  [
    `<movement-title>song.xml</movement-title><credit><credit-words font-size="9">Page 1</credit-words></credit>
    <credit><credit-words font-size="22">Rast</credit-words></credit>`,
    'Rast',
  ],
])('the title comes from the catalogue, or else from the page (%#)', (heading, title) => {
  expect(read(file(heading, part(note('C4', 4)))).title).toBe(title);
});
