import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, paths, TOPIC_PATHS } from '@stavelight/shared/contract';
import { expect, test } from 'vitest';
import { socialCard } from './social-card';

const topics = JSON.parse(readFileSync(join(import.meta.dirname, '../locales/en/topics.json'), 'utf8'));
const kilobytes = (...path: string[]) => statSync(join(import.meta.dirname, ...path)).size / 1000;

test.each(LANGUAGES)('`npm run screenshots` has made every picture in %s, and each is small', (language) => {
  for (const name of Object.keys(topics.screenshots)) {
    for (const file of [`${name}-light.webp`, `${name}-dark.webp`]) {
      expect(kilobytes('../pictures', language, file), file).toBeLessThan(45);
    }
  }
  for (const path of [paths.scannerLanding, ...TOPIC_PATHS]) {
    expect(kilobytes('../../../shell/public', socialCard(path, language)), path).toBeLessThan(100);
  }
  expect(kilobytes('../pictures', language, 'demo.mp4')).toBeLessThan(1000);
});
