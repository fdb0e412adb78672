import { expect, test } from 'vitest';
import { resolveScore, toTimeline, writeAbc, writeMusicXml } from '../score';
import { noteDifferences, notesOfScore } from '../score/testing/printed-notes';
import { randomScore } from '../score/testing/random-score';
import { readAbc } from './read-abc';

const seeds = Array.from({ length: Number(process.env.ROUND_TRIP_SCORES ?? 60) }, (_, seed) => seed);

function readBack(text) {
  const reading = readAbc(text);
  expect(reading.errors ?? reading.warnings, text).toEqual([]);
  return reading.score;
}

/** All that a score says, without the freedom the model leaves in how to say it. */
function meaning(score) {
  const { bars, staves } = resolveScore(score);
  const describe = ({ event: { beam, tuplet, slurStarts, slurEnds, notes, duration, ...event }, ...placed }) => ({
    ...event,
    onset: placed.onset,
    duration: placed.duration,
    tuplet: tuplet && [tuplet.actual, tuplet.normal],
    notes: notes?.map(({ pitch }, index) => [pitch, placed.tiedTo.has(index)]),
    slurs: [placed.slurStarts.length, placed.slurEnds.length],
  });
  return {
    texts: [score.title, score.composer, score.parts.map(({ name, program }) => [name, program])],
    bars: bars.map(({ bar: { metre, tempo, ...bar }, ...resolved }) => ({ ...bar, ...resolved })),
    staves: staves.map(({ measures, ...where }) => ({
      ...where,
      measures: measures.map(({ voices, ...measure }) => ({
        ...measure,
        events: voices
          .flat()
          .filter(({ event }) => event.kind !== 'gap')
          .map(describe),
      })),
    })),
  };
}

function sound(score) {
  // A grace note's length depends on its main note, which may have come back as two tied ones.
  const withoutGraces = JSON.parse(JSON.stringify(score, (key, value) => (key === 'graces' ? undefined : value)));
  return toTimeline(withoutGraces)
    .notes.map((note) =>
      [note.part, note.staff, note.voice, note.midi, note.velocity, Math.round(note.startSeconds * 1e4 + 0.123)].join(),
    )
    .sort();
}

test('a well-formed score comes back from ABC with the same meaning', () => {
  for (const seed of seeds) {
    const score = randomScore(seed, false);
    const { text } = writeAbc(score);
    expect(meaning(readBack(text)), `seed ${seed}\n${text}`).toEqual(meaning(score));
  }
});

test("a score with a recogniser's mistakes comes back from ABC sounding the same", () => {
  for (const seed of seeds) {
    const score = randomScore(seed, true);
    const { text } = writeAbc(score);
    const back = readBack(text);
    expect(sound(back), `seed ${seed}\n${text}`).toEqual(sound(score));
    const pieces = notesOfScore(back).map((note) => ({ ...note, tied: true }));
    expect(noteDifferences(notesOfScore(score), pieces, 1e-9), `seed ${seed}`).toEqual([]);
  }
});

test('any range of bars stands alone as one system, with the same notes', () => {
  for (const seed of seeds) {
    const score = randomScore(seed, false);
    const from = seed % score.bars.length;
    const to = Math.min(score.bars.length, from + 1 + (seed % 3));
    const { text } = writeAbc(score, { bars: { from, to } });
    const expected = notesOfScore(score)
      .filter(({ bar }) => bar >= from && bar < to)
      .map((note) => ({ ...note, bar: note.bar - from }));
    expect(noteDifferences(expected, notesOfScore(readBack(text)), 1e-9), `seed ${seed}\n${text}`).toEqual([]);
  }
});

test('a damaged text gives errors or a score that can be written again, and never throws', () => {
  const outcomes = new Set();
  for (const seed of seeds) {
    const { text } = writeAbc(randomScore(seed, false));
    const at = (seed * 7919) % text.length;
    const reading = readAbc(text.slice(0, at) + '([|:&"{!/9-0\n'[seed % 13] + text.slice(at + (seed % 4)));
    outcomes.add(reading.ok);
    if (reading.ok) readBack(writeAbc(reading.score).text);
    else expect(reading.errors[0].line).toBeGreaterThan(0);
  }
  expect(outcomes.size).toBe(2);
});

test('a speed that only follows from its words stays unprinted', () => {
  const tempo = { bpm: 114, text: 'Allegro moderato', implied: true };
  const score = readBack('X:1\nM:2/4\nL:1/4\nK:C\nCD|EF|]');
  score.bars[0].tempo = tempo;
  expect(readBack(writeAbc(score).text).bars[0].tempo).toEqual(tempo);
  expect(writeMusicXml(score)).toContain('<sound tempo="114"');
  expect(writeMusicXml(score)).not.toContain('<metronome');
});
