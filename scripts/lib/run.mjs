import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

/** A failure that has been explained, so a stack trace would only hide it. */
export class ScriptError extends Error {}

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Starts a program, looking first among the tools of the package in `cwd` and of the root. */
export function start(command, args, { cwd = ROOT, env, ...options } = {}) {
  const PATH = [join(cwd, 'node_modules', '.bin'), join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(
    delimiter,
  );
  // On Windows npm's tools are .cmd files, which only a shell runs.
  const shell = process.platform === 'win32' && command !== process.execPath;
  return spawn(command, args, { cwd, shell, stdio: 'inherit', ...options, env: { ...process.env, PATH, ...env } });
}

export async function run(command, args, options) {
  const [code, signal] = await once(start(command, args, options), 'exit').catch((error) => {
    throw new ScriptError(`${command} could not be started: ${error.message}`);
  });
  if (code !== 0) throw new ScriptError(`"${[command, ...args].join(' ')}" failed (${signal ?? `exit code ${code}`}).`);
}

export async function main(script) {
  try {
    await script();
  } catch (error) {
    console.error(error instanceof ScriptError ? error.message : error);
    process.exit(1);
  }
}
