export { type BuildOptions, remoteConfig, shellConfig } from './federation';
export { workerConfig } from './worker';
