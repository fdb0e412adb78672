import { expect, test, vi } from 'vitest';
import { bus } from './bus';
import { output } from './output';

test('a second player stops the first, whose late release leaves the second in place', () => {
  const [stopFirst, stopSecond] = [vi.fn<() => void>(), vi.fn<() => void>()];
  const releaseFirst = output.claim(stopFirst);
  output.claim(stopSecond);
  expect(stopFirst).toHaveBeenCalledOnce();

  releaseFirst();
  expect(stopSecond).not.toHaveBeenCalled();
  bus.emit('session:ended', undefined);
  expect(stopSecond).toHaveBeenCalledOnce();
});

test('a player that has released is left alone', () => {
  const stop = vi.fn<() => void>();
  output.claim(stop)();
  output.claim(vi.fn<() => void>());
  expect(stop).not.toHaveBeenCalled();
});

test('a sample loads once, and again only after a failure', async () => {
  const load = vi.fn<() => Promise<string>>().mockRejectedValueOnce(new Error('offline')).mockResolvedValue('C4');
  await expect(output.sample('piano/60', load)).rejects.toThrow('offline');
  const both = await Promise.all([output.sample('piano/60', load), output.sample('piano/60', load)]);
  expect(both).toEqual(['C4', 'C4']);
  expect(load).toHaveBeenCalledTimes(2);
});
