import { expect, type Page } from '@playwright/test';
import type { Recording } from '../playback/listen';

declare const tape: { rate: number; blocks: Float32Array[] };

export interface Speakers {
  /** Waits for this much more sound by the audio clock, and returns it. */
  listen(seconds: number): Promise<Recording>;
  /** All that has sounded since the page loaded. */
  all(): Promise<Recording>;
}

const BLOCK_SAMPLES = 1024;

/** Records what the page sends to the speakers, on the audio thread. Call it before the page loads. */
export async function tapSpeakers(page: Page): Promise<Speakers> {
  // The recorder is a worklet made from a blob. The rest of the page's policy stays in force.
  await page.route(/\/tools[\w-]*$/, async (route) => {
    const response = await route.fetch();
    const headers = response.headers();
    const policy = headers['content-security-policy']?.replace('script-src', 'script-src blob:') ?? '';
    await route.fulfill({ response, headers: { ...headers, 'content-security-policy': policy } });
  });
  // A page that came through the service worker would pass that route by.
  await page.addInitScript(() => void Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  await page.addInitScript((blockSamples) => {
    const recorder = `registerProcessor('tape', class extends AudioWorkletProcessor {
      block = new Float32Array(${blockSamples});
      filled = 0;
      process([[input = new Float32Array(128)]]) {
        this.block.set(input, this.filled);
        this.filled = (this.filled + 128) % this.block.length;
        if (this.filled === 0) this.port.postMessage(this.block);
        return true;
      }
    })`;
    Object.assign(window, { tape: { rate: 0, blocks: [] } });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        const tap = new GainNode(this);
        const speakers = this.destination;
        Object.defineProperty(this, 'destination', { value: tap });
        tape.rate = this.sampleRate;
        void this.audioWorklet
          .addModule(URL.createObjectURL(new Blob([recorder], { type: 'text/javascript' })))
          .then(() => {
            const node = new AudioWorkletNode(this, 'tape');
            node.port.onmessage = ({ data }) => tape.blocks.push(data);
            tap.connect(node).connect(speakers);
          });
      }
    };
  }, BLOCK_SAMPLES);

  const count = (): Promise<number> => page.evaluate(() => tape.blocks.length);

  async function read(from: number): Promise<Recording> {
    const { rate, data } = await page.evaluate(async (first) => {
      const reader = new FileReader();
      reader.readAsDataURL(new Blob(tape.blocks.slice(first) as BlobPart[]));
      await new Promise((resolve) => reader.addEventListener('load', resolve));
      return { rate: tape.rate, data: (reader.result as string).split(',')[1] ?? '' };
    }, from);
    return { rate, samples: new Float32Array(new Uint8Array(Buffer.from(data, 'base64')).buffer) };
  }

  return {
    all: () => read(0),
    async listen(seconds) {
      const from = await count();
      const heard = async (): Promise<number> =>
        (((await count()) - from) * BLOCK_SAMPLES) / (await page.evaluate(() => tape.rate || Infinity));
      await expect.poll(heard, { intervals: [50], timeout: 60_000 }).toBeGreaterThan(seconds);
      return read(from);
    },
  };
}

/** From the rising zero crossings, which suits a tone whose fundamental is its strongest partial. */
export function frequencyOf({ samples, rate }: Recording): number {
  const crossings: number[] = [];
  for (let i = 1; i < samples.length; i++) {
    const [before, after] = [samples[i - 1] as number, samples[i] as number];
    if (before < 0 && after >= 0) crossings.push(i - after / (after - before));
  }
  return (rate * (crossings.length - 1)) / ((crossings.at(-1) ?? 0) - (crossings[0] ?? 0));
}

export function centsBetween(hz: number, otherHz: number): number {
  return Math.abs(1200 * Math.log2(hz / otherHz));
}

export function lastSeconds({ samples, rate }: Recording, seconds: number): Recording {
  return { rate, samples: samples.subarray(-Math.round(seconds * rate)) };
}
