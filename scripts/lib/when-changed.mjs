import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './run.mjs';

const NOT_AN_INPUT = /^(node_modules|dist|\..*)$|\.(test|spec)\.\w+$/;

/** Runs `task` unless it last succeeded on the same inputs and its output is still there. Paths are from `root`. */
export async function whenChanged({ name, inputs, output, root = ROOT }, task) {
  const stampPath = join(root, 'node_modules', '.cache', 'stavelight', name);
  const stamp = fingerprint(root, inputs);
  if (existsSync(join(root, output)) && existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stamp) return;
  rmSync(stampPath, { force: true });
  await task();
  mkdirSync(dirname(stampPath), { recursive: true });
  writeFileSync(stampPath, stamp);
}

function fingerprint(root, inputs) {
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`);
  function add(path) {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path} ${stats.size}\n`).update(readFileSync(join(root, path)));
    if (!stats?.isDirectory()) return;
    for (const name of readdirSync(join(root, path)).sort()) if (!NOT_AN_INPUT.test(name)) add(join(path, name));
  }
  for (const input of inputs) add(input);
  return hash.digest('hex');
}
