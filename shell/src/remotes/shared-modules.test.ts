import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import remotes from '../../public/remotes.json';
import { sharedModules } from './shared-modules';

const sources = ['shared', ...Object.keys(remotes).map((name) => `mf-${name}`)]
  .map((name) => join(import.meta.dirname, '../../..', name, 'src'))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  // The prerenderer brings its own libraries.
  .filter((file) => !/[\\/]src[\\/]standalone[\\/]/.test(file))
  .map((file) => readFileSync(file, 'utf8'));

test.each(['react-router', 'react-i18next'])('the remotes import from %s only what the shell shares', (library) => {
  const imported = sources
    .flatMap((source) => [...source.matchAll(new RegExp(`import \\{([^}]*)\\} from '${library}'`, 'g'))])
    .flatMap((match) => match[1].split(','))
    .map((name) => name.trim().split(' as ')[0])
    .filter((name) => name && !name.startsWith('type '));

  expect(imported).not.toEqual([]);
  expect(imported.filter((name) => !(name in sharedModules[library]))).toEqual([]);
});
