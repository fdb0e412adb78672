import type { Configuration } from '@rspack/core';
import { baseConfig } from './base-config';

/** The service worker: one file under a fixed name, added to the shell's `dist/`. */
export function workerConfig(directory: string): Configuration {
  const base = baseConfig('worker', directory, false);
  return {
    ...base,
    dependencies: ['shell'],
    target: 'webworker',
    entry: './worker/index.ts',
    output: { ...base.output, clean: false, publicPath: '/', filename: 'service-worker.js' },
  };
}
