import { shellConfig } from '@stavelight/shared/build';

export default shellConfig({ directory: import.meta.dirname });
