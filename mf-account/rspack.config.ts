import { remoteConfig } from '@stavelight/shared/build';

export default remoteConfig('account', { directory: import.meta.dirname });
