import { basename } from 'node:path';
import { ROOT, ScriptError } from './run.mjs';

/**
 * "npm install --global git+URL" prepares its temporary clone with an inner "npm install" that inherits --global.
 * That replaces the half-filled destination with a link to the clone, and minutes later npm fails obscurely.
 */
export function refuseGlobalGitInstall() {
  const { npm_config_global: isGlobal, npm_config_install_links: copiesFolders } = process.env;
  if (isGlobal !== 'true' || copiesFolders === 'true' || !basename(ROOT).startsWith('git-clone')) return;
  throw new ScriptError(`npm cannot build a package from git and install it globally in one step. Use two:
  npm pack git+URL
  npm install --global ./stavelight-*.tgz`);
}
