import { readFileSync, writeFileSync } from 'node:fs';
import { describeApi } from './describe-api';
import { findBreaks } from './find-breaks';

const FILE = new URL('../../docs/openapi.json', import.meta.url);

const api = describeApi();
const breaks = findBreaks(JSON.parse(readFileSync(FILE, 'utf8')), api);
if (breaks.length > 0) {
  console.error(`These changes would break programs that use the API, so nothing was written.\n\n${breaks.join('\n')}`);
  process.exit(1);
}
writeFileSync(FILE, `${JSON.stringify(api, null, 2)}\n`);
