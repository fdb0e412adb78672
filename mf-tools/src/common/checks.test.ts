import { expect, test } from 'vitest';
import { listOf, oneOf, shaped, wholeWithin, withDefaults } from './checks';

const DEFAULTS = { bpm: 120, voice: 'beep', presets: [] };
const BPM = wholeWithin({ min: 20, max: 250 });
const CHECKS = { bpm: BPM, voice: oneOf(['beep', 'wood']), presets: listOf(shaped({ bpm: BPM })) };

test('a stored field that makes no sense takes its default, and the others are kept', () => {
  const stored = { bpm: 0, voice: 'wood', presets: [null], other: true };
  expect(withDefaults(stored, DEFAULTS, CHECKS)).toEqual({ ...DEFAULTS, voice: 'wood' });
  expect(withDefaults(null, DEFAULTS, CHECKS)).toEqual(DEFAULTS);
});
