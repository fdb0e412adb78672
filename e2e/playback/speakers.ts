import type { Page } from '@playwright/test';
import { findPitches, type Recording } from './listen';

/** An init script. It listens in on whatever the page connects to the speakers. */
export function tapSpeakers(): void {
  // oxlint-disable-next-line typescript/unbound-method -- it is called below on the node itself
  const { connect } = AudioNode.prototype;
  let analyser: AnalyserNode | undefined;
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, target: AudioNode) {
      if (target === this.context.destination && this.context instanceof AudioContext) {
        analyser ??= new AnalyserNode(this.context, { fftSize: 8192 });
        Reflect.apply(connect, this, [analyser]);
      }
      return Reflect.apply(connect, this, [target]);
    },
  });
  Object.assign(globalThis, {
    hear() {
      const samples = new Float32Array(8192);
      analyser?.getFloatTimeDomainData(samples);
      return { samples, rate: analyser?.context.sampleRate ?? 1 };
    },
  });
}

/** The last fifth of a second. */
export async function hear(page: Page): Promise<Recording> {
  const { samples, rate } = await page.evaluate<{ samples: number[]; rate: number }>(
    '((heard) => ({ ...heard, samples: [...heard.samples] }))(hear())',
  );
  return { samples: Float32Array.from(samples), rate };
}

export async function sounding(page: Page): Promise<number[]> {
  return findPitches(await hear(page), 0, 1);
}
