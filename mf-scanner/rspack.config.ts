import { remoteConfig } from '@stavelight/shared/build';

export default remoteConfig('scanner', { directory: import.meta.dirname });
