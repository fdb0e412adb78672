export { type BuildOptions, remoteConfig, shellConfig } from './federation';
