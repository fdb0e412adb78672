import { afterEach, expect, test, vi } from 'vitest';
import { Metronome } from './metronome';

afterEach(() => vi.unstubAllGlobals());

/** Node has no Web Audio. This stands in for the clock, and notes which clicks would be heard. */
function startAt60Bpm(outputLatency = 0) {
  const context = { currentTime: 0, sampleRate: 8000, outputLatency };
  const sources = new Map<object, number>();
  class FakeNode {
    context = context;
    gain = { setTargetAtTime: vi.fn() };
    connect = vi.fn();
    copyToChannel = vi.fn();
    start = (time: number) => sources.set(this, time);
    stop = () => sources.delete(this);
  }
  for (const name of ['GainNode', 'AudioBuffer', 'AudioBufferSourceNode']) vi.stubGlobal(name, FakeNode);
  let tick: () => void;
  const ticker = (onTick) => ((tick = onTick), vi.fn());
  const metronome = new Metronome(new FakeNode(), { bpm: 60, accents: ['accent', 'beat'] }, { startTime: 0, ticker });
  const skipTo = (time: number) => ((context.currentTime = time), tick());
  return { metronome, skipTo, clicks: () => [...sources.values()] };
}

test('the light waits for the sound to reach wireless headphones', () => {
  const { metronome, skipTo } = startAt60Bpm(0.25);
  const lit = [0.2, 0.3, 1.2, 1.3].map((time) => (skipTo(time), metronome.heardBeat()?.index));
  expect(lit).toEqual([undefined, 0, 0, 1]);
});

test('dragging the tempo leaves one click on each beat', () => {
  const { metronome, skipTo, clicks } = startAt60Bpm();
  skipTo(0.5);
  for (let bpm = 61; bpm <= 120; bpm++) metronome.update({ bpm, accents: ['accent', 'beat'] });
  expect(clicks()).toEqual([0, 1, 1.5, 2]);
});

test('after a long stall the pulse is in its place, without a burst of late clicks', () => {
  const { skipTo, clicks } = startAt60Bpm();
  skipTo(6.5);
  expect(clicks()).toEqual([0, 1, 7, 8]);
});
