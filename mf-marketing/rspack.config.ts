import { remoteConfig } from '@stavelight/shared/build';

export default remoteConfig('marketing', { directory: import.meta.dirname });
