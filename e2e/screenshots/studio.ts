import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { test as base } from '../fixtures/test';

export const ROOT = join(import.meta.dirname, '../..');
export const PICTURES = join(ROOT, 'mf-marketing/src/pictures');

interface Studio {
  language: string;
  /** A message of the app in that language, as in `training:ear.start`. A scene then serves every language. */
  say: (key: string) => string;
  /** The button with that message as its name. */
  button: (key: string) => Locator;
}

export const test = base.extend<Studio>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  language: ({}, provide, { project }) => provide(project.name),
  locale: ({ language }, provide) => provide(language),
  say: ({ language }, provide) => provide((key) => findMessage(language, key)),
  button: ({ page, say }, provide) => provide((key) => page.getByRole('button', { name: say(key), exact: true })),
});

function findMessage(language: string, key: string): string {
  const [owner, path = ''] = key.split(':');
  const folder = join(ROOT, owner === 'shared' ? 'shared/src/i18n' : `mf-${owner}/src`, 'locales', language);
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    const messages: unknown = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    // A file's messages are either at the top of their namespace or below the file's name.
    for (const top of [messages, { [file.replace('.json', '')]: messages }]) {
      const found = path
        .split('.')
        .reduce((group, name) => (group as Record<string, unknown> | undefined)?.[name], top);
      if (typeof found === 'string') return found;
    }
  }
  throw new Error(`There is no message "${key}" in ${folder}.`);
}
