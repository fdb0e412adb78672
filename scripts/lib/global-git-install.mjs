import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './run.mjs';

/**
 * "npm install --global git+URL" prepares its temporary clone with an inner "npm install" that inherits --global.
 * That turns the package's destination into a link to the clone, and npm then unpacks the clone onto itself.
 * This puts the empty folder back, once the inner install is over.
 */
export function repairGlobalGitInstall() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
  if (!prefix || isInnerInstall || !basename(ROOT).startsWith('git-clone')) return;
  const destination = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'stavelight');
  if (!lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (resolved(destination) !== resolved(ROOT)) return;
  unlinkSync(destination);
  mkdirSync(destination);
}

const resolved = (path) => (existsSync(path) ? realpathSync(path) : undefined);
