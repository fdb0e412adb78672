import { prerenderConfigs, remoteConfig } from '@stavelight/shared/build';

const directory = import.meta.dirname;

export default [remoteConfig('marketing', { directory }), ...prerenderConfigs('marketing', directory)];
