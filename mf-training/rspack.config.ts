import { remoteConfig } from '@stavelight/shared/build';

export default remoteConfig('training', { directory: import.meta.dirname });
