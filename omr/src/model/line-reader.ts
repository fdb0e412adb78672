import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { findModelDir } from './detector';
import { loadRuntime } from './load-runtime';

/** The network that reads one line of print. */
export interface LineReader {
  /** Of the picture that `run` takes, in pixels. */
  height: number;
  /** Pixels across for each step of the result. */
  stride: number;
  /** What each output stands for. The last is the blank, which the network says between characters. */
  alphabet: string[];
  /** Takes rows from 1 (paper) to -1 (ink). Gives, for each step, the chance of every output. */
  run(pixels: Float32Array, width: number): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

export async function loadLineReader(modelDir = findModelDir()): Promise<LineReader> {
  const card: Pick<LineReader, 'height' | 'stride' | 'alphabet'> = JSON.parse(
    await readFile(path.join(modelDir, 'text.json'), 'utf8'),
  );
  const { InferenceSession, Tensor } = await loadRuntime();
  // Each step waits for the one before it, so a second thread has nothing to do.
  const session = await InferenceSession.create(await readFile(path.join(modelDir, 'text.onnx')), {
    intraOpNumThreads: 1,
    enableMemPattern: false,
  });
  const size = card.alphabet.length;
  return {
    ...card,
    async run(pixels, width) {
      const { chances } = await session.run({ line: new Tensor('float32', pixels, [1, 1, card.height, width]) });
      const data = chances?.data;
      if (!(data instanceof Float32Array)) throw new Error('The text model gave no characters.');
      return Array.from({ length: data.length / size }, (_, step) => data.subarray(step * size, (step + 1) * size));
    },
    dispose: () => session.release(),
  };
}
