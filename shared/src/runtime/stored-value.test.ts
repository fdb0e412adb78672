import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { storedValue } from './stored-value';

const items = new Map<string, string>();
const tempo = () =>
  storedValue({
    name: 'tempo',
    version: 2,
    parse: (data, version) => (version === 1 ? { bpm: Number(data) } : (data as { bpm: number })),
  });

beforeEach(() => {
  items.clear();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
    removeItem: (key: string) => items.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test('a value is written with its version and read by the next page', () => {
  tempo().write({ bpm: 96 });
  expect(items.get('stavelight.tempo')).toBe('{"version":2,"data":{"bpm":96}}');
  expect(tempo().read()).toEqual({ bpm: 96 });
  tempo().write(undefined);
  expect(items.size).toBe(0);
});

test('an earlier version is brought up to date', () => {
  items.set('stavelight.tempo', '{"version":1,"data":"72"}');
  expect(tempo().read()).toEqual({ bpm: 72 });
});

test.each(['{"version":2,"da', 'null', '7', '{"data":{"bpm":1}}'])('%s reads as nothing', (text) => {
  items.set('stavelight.tempo', text);
  expect(tempo().read()).toBeUndefined();
});

test('with storage blocked the value lasts as long as the page', () => {
  vi.stubGlobal('localStorage', undefined);
  const value = tempo();
  value.write({ bpm: 60 });
  expect(value.read()).toEqual({ bpm: 60 });
});
