import { parseMidi } from 'midi-file';
import { expect, test } from 'vitest';
import { buildScore, note } from './testing/build-score';
import { randomScore } from './testing/random-score';
import { toTimeline } from './timeline';
import { writeMidi } from './write-midi';

function tracksOf(score) {
  return parseMidi(writeMidi(score)).tracks.map((events) => {
    let tick = 0;
    return events.map((event) => ({ ...event, tick: (tick += event.deltaTime) }));
  });
}

test('notes, tempo, metre and key are where a sequencer looks for them', () => {
  const score = buildScore(
    [[note('C4')], [note('D4-', 2), note('D4', 2)]],
    [{ partial: 'pickup', tempo: { bpm: 60 } }],
  );
  score.parts[0].program = 40;
  score.parts[0].staves[0].key = { fifths: -2 };
  const [conductor, part] = tracksOf(score);
  expect(conductor).toMatchObject([
    { microsecondsPerBeat: 1_000_000 },
    { numerator: 1, denominator: 4, tick: 0 },
    { key: -2 },
    { numerator: 4, denominator: 4, tick: 480 },
    { type: 'endOfTrack' },
  ]);
  expect(part).toMatchObject([
    { programNumber: 40 },
    { type: 'noteOn', noteNumber: 60, tick: 0 },
    { type: 'noteOff', noteNumber: 60, tick: 480 },
    { type: 'noteOn', noteNumber: 62, tick: 480 },
    { type: 'noteOff', noteNumber: 62, tick: 2400 },
    { type: 'endOfTrack' },
  ]);
});

test('a fermata is a change of tempo, so the notes stay on their beats', () => {
  const [conductor, part] = tracksOf(buildScore([[note('C4'), note('D4', 4, { fermata: true }), note('E4', 2)]]));
  const tempos = conductor.filter(({ type }) => type === 'setTempo');
  expect(tempos.map(({ tick, microsecondsPerBeat }) => [tick, microsecondsPerBeat])).toEqual([
    [0, 500_000],
    [480, 1_000_000],
    [960, 500_000],
  ]);
  expect(part.filter(({ type }) => type === 'noteOn').map(({ tick }) => tick)).toEqual([0, 480, 960]);
});

test('every note of the timeline is struck on time, and every key is released before it is struck again', () => {
  for (let seed = 0; seed < 30; seed++) {
    const score = randomScore(seed, true);
    const [conductor, ...parts] = tracksOf(score);
    const tempos = conductor.filter(({ type }) => type === 'setTempo');
    const secondsAt = (tick) =>
      tempos.reduce(
        (total, tempo, i) =>
          total +
          (Math.max(0, Math.min(tick, tempos[i + 1]?.tick ?? tick) - tempo.tick) * tempo.microsecondsPerBeat) / 480e6,
        0,
      );
    const struck = parts.map((events) =>
      events.filter(({ type }) => type === 'noteOn').map((on) => ({ ...on, seconds: secondsAt(on.tick) })),
    );
    const missing = toTimeline(score).notes.filter(
      ({ part, midi, startSeconds }) =>
        !struck[part].some((on) => on.noteNumber === midi && Math.abs(on.seconds - startSeconds) < 0.003),
    );
    expect(missing, `seed ${seed}`).toEqual([]);
    for (const events of parts) {
      const down = new Set();
      const clashes = events.filter(({ type, noteNumber }) =>
        type === 'noteOn' ? down.size === down.add(noteNumber).size : type === 'noteOff' && !down.delete(noteNumber),
      );
      expect([...clashes, ...down], `seed ${seed}`).toEqual([]);
    }
  }
});
