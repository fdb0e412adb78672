import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadRuntime } from './load-runtime';
import { ATTRIBUTES, GLYPHS } from './vocabulary';

export interface Detector {
  name: string;
  /** Takes ink from 0 to 1, with sides divisible by 32. Gives one row per symbol, as `readRow` expects. */
  run(ink: Float32Array, width: number, height: number): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

/** More threads than this only wait for memory. */
const MAX_THREADS = 4;

export async function loadDetector(
  modelDir = findModelDir(),
  threads = Math.min(MAX_THREADS, availableParallelism()),
): Promise<Detector> {
  const card: { name: string; glyphs: unknown; attributes: unknown } = JSON.parse(
    await readFile(path.join(modelDir, 'detector.json'), 'utf8'),
  );
  if (JSON.stringify([card.glyphs, card.attributes]) !== JSON.stringify([GLYPHS, ATTRIBUTES])) {
    throw new Error(`The model in ${modelDir} was trained for another vocabulary than this version reads.`);
  }
  const { InferenceSession, Tensor } = await loadRuntime();
  const session = await InferenceSession.create(await readFile(path.join(modelDir, 'detector.onnx')), {
    intraOpNumThreads: threads,
    // Pages differ in size, so planned memory would only grow. Spinning threads starve a busy machine.
    enableMemPattern: false,
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });
  return {
    name: card.name,
    async run(ink, width, height) {
      const { symbols } = await session.run({ ink: new Tensor('float32', ink, [1, 1, height, width]) });
      if (!(symbols?.data instanceof Float32Array)) throw new Error('The model gave no symbols.');
      const {
        data,
        dims: [count = 0, size = 0],
      } = symbols;
      return Array.from({ length: count }, (_, row) => data.slice(row * size, (row + 1) * size));
    },
    dispose: () => session.release(),
  };
}

/** The nearest `models` folder above this file, which holds in the source tree and in a bundle. */
export function findModelDir(): string {
  for (let dir = path.dirname(fileURLToPath(import.meta.url)); ; dir = path.dirname(dir)) {
    if (existsSync(path.join(dir, 'models', 'detector.onnx'))) return path.join(dir, 'models');
    if (dir === path.dirname(dir)) throw new Error('The recogniser has no models folder; install Stavelight again.');
  }
}
