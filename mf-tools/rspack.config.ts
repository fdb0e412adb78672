import { remoteConfig } from '@stavelight/shared/build';

export default remoteConfig('tools', { directory: import.meta.dirname });
