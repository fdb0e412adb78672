import { trackPitch } from '@stavelight/shared/audio';
import { describe, expect, test } from 'vitest';
import { readingsOf, soundOf } from '../../common/singing/testing/synthetic-voice';
import { toVoicePoint } from '../../common/singing/to-voice-point';
import { Attempt } from './attempt';

const SILENCE = { seconds: 30 };

function judge(targets, points, tolerance = 30) {
  const attempt = new Attempt(targets, tolerance);
  for (const point of points) {
    const { verdict } = attempt.push(point);
    if (verdict) return { ...verdict, at: point.time };
  }
  return undefined;
}
const sing = (targets, stretches, tolerance) => judge(targets, readingsOf([...stretches, SILENCE]), tolerance);

describe('one note', () => {
  test('passes once it has been held for 1.4 s, and not before', () => {
    expect(sing([60], [{ seconds: 2, midi: 60.2 }])).toEqual({
      kind: 'right',
      octave: 0,
      cents: [expect.closeTo(20)],
      at: expect.closeTo(1.47, 1),
    });
    expect(sing([60], [{ seconds: 1.3, midi: 60 }])).toMatchObject({ kind: 'short' });
  });

  test.each([4.5, 5, 5.5, 6, 7])('a vibrato of a semitone each way at %d Hz is judged on its centre', (vibratoHz) => {
    const voice = [{ seconds: 2.2, midi: 60, vibratoCents: 100, vibratoHz }];
    expect([59.5, 60, 60.5].map((target) => sing([target], voice).kind)).toEqual(['off', 'right', 'off']);
  });

  test('40 cents flat passes only at the easy tolerance, and the miss says by how much', () => {
    const voice = [{ seconds: 3, midi: 59.6 }];
    expect(sing([60], voice, 50).kind).toBe('right');
    expect(sing([60], voice, 30)).toMatchObject({ kind: 'off', index: 0, cents: expect.closeTo(-40) });
  });

  test('a dropout or a slip of the tracker does not restart the hold, but a breath does', () => {
    const around = (middle) => sing([60], [{ seconds: 0.9, midi: 60 }, middle, { seconds: 0.9, midi: 60 }]).kind;
    expect(around({ seconds: 0.12 })).toBe('right');
    expect(around({ seconds: 0.1, midi: 79 })).toBe('right');
    expect(around({ seconds: 0.3 })).toBe('short');
  });

  test('sliding through the note is not holding it', () => {
    expect(sing([60], [{ seconds: 4, midi: 58, to: 62 }]).kind).not.toBe('right');
  });

  test('a stalled page neither scores nor restarts', () => {
    const stalled = (seconds) => readingsOf([{ seconds, midi: 60 }]).filter(({ time }) => time < 0.5 || time > 2);
    expect(judge([60], stalled(2.3))).toBeUndefined();
    expect(judge([60], stalled(3.1)).kind).toBe('right');
  });

  test('a note found at the last moment may be finished', () => {
    const late = [
      { seconds: 4.4, midi: 57 },
      { seconds: 2, midi: 60 },
    ];
    expect(sing([60], late).kind).toBe('right');
  });

  test('another octave passes and is named; two octaves away does not', () => {
    expect(sing([69], [{ seconds: 2, midi: 57 }])).toMatchObject({ kind: 'right', octave: -1 });
    expect(sing([69], [{ seconds: 2, midi: 45 }]).kind).toBe('off');
  });
});

describe('several notes', () => {
  const notes = (...pitches) => pitches.flatMap((midi) => [{ seconds: 2, midi }, { seconds: 0.5 }]);

  test('pass in order, with or without a breath', () => {
    expect(sing([60, 64, 67], notes(60, 64, 67)).kind).toBe('right');
    expect(
      sing(
        [60, 62],
        [
          { seconds: 2, midi: 60 },
          { seconds: 2, midi: 62 },
        ],
      ).kind,
    ).toBe('right');
    expect(sing([60, 64], notes(64, 60))).toMatchObject({ kind: 'unfinished', index: 1 });
  });

  test('the miss is about the note that failed, however long the one before was held', () => {
    expect(
      sing(
        [60, 67],
        [
          { seconds: 5, midi: 60 },
          { seconds: 2, midi: 65 },
        ],
      ),
    ).toMatchObject({
      kind: 'off',
      index: 1,
      cents: expect.closeTo(-200),
    });
  });

  test('an interval may move by an octave only as a whole', () => {
    expect(sing([60, 67], notes(48, 55))).toMatchObject({ kind: 'right', octave: -1 });
    expect(sing([60, 67], notes(60, 55))).toMatchObject({ kind: 'off', cents: expect.closeTo(-1200) });
    expect(sing([60, 72], [{ seconds: 6, midi: 60 }]).kind).toBe('unfinished');
  });
});

describe('from sound, through the tracker', () => {
  const RATE = 44_100;
  const hear = (targets, samples, a4Hz = 440) => {
    const points = trackPitch(samples, RATE).map((frame) => toVoicePoint(frame, a4Hz));
    return targets.map((target) => judge([target], points)?.kind === 'right');
  };
  const signal = (sampleAt) => Float32Array.from({ length: 2 * RATE }, (_, index) => sampleAt(index / RATE));
  const EVERY_QUARTER_TONE = Array.from({ length: 100 }, (_, index) => 36 + index / 2);

  test.each([43, 60, 79])('a vowel with vibrato on MIDI %d', (midi) => {
    const sound = soundOf([{ seconds: 2, midi, vibratoCents: 70 }], RATE);
    expect(hear([midi - 0.5, midi, midi + 0.5], sound)).toEqual([false, true, false]);
  });

  test('the judge follows the reference pitch', () => {
    expect(hear([68, 69], soundOf([{ seconds: 2, midi: 68 }], RATE), 415)).toEqual([false, true]);
  });

  test('silence, noise, mains hum and a faint whine never score', () => {
    let seed = 1;
    const noise = () => (seed = (seed * 16_807) % 2_147_483_647) / 2_147_483_647 - 0.5;
    const tone = (hz, level) => (time) => level * Math.sin(2 * Math.PI * hz * time);
    for (const sampleAt of [() => 0, noise, tone(50, 0.1), tone(60, 0.1), tone(220, 0.003)]) {
      expect(hear(EVERY_QUARTER_TONE, signal(sampleAt))).not.toContain(true);
    }
    expect(sing([60], [])).toMatchObject({ kind: 'silent' });
  });
});
