import { shellConfig, workerConfig } from '@stavelight/shared/build';

export default [shellConfig({ directory: import.meta.dirname }), workerConfig(import.meta.dirname)];
