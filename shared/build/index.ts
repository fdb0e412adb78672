export { type BuildOptions, remoteConfig, shellConfig } from './federation';
export { prerenderConfigs } from './prerender';
export { workerConfig } from './worker';
