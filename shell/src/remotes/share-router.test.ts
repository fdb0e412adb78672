import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import remotes from '../../public/remotes.json';
import { sharedRouter } from './share-router';

test('the remotes import nothing from the router that the shell does not share', () => {
  const root = join(import.meta.dirname, '../../..');
  const folders = ['shared', ...Object.keys(remotes).map((name) => `mf-${name}`)].map((name) =>
    join(root, name, 'src'),
  );
  const imported = folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/import \{([^}]*)\} from 'react-router'/g)])
    .flatMap((match) => match[1].split(','))
    .map((name) => name.trim().split(' as ')[0])
    .filter((name) => name && !name.startsWith('type '));

  expect(imported).toContain('Link');
  expect(imported.filter((name) => !(name in sharedRouter))).toEqual([]);
});
