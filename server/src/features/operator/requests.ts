import type { Services } from '../../platform/services';
import { parseAdminAction } from './admin';
import { backUp } from './backup';
import { checkFiles, pruneFiles } from './stored-files';

/** A command that works the same in its own process and inside a running server. */
export type OperatorRequest =
  | { command: 'admin'; args: string[] }
  | { command: 'backup'; folder: string }
  | { command: 'files'; action: 'check' | 'prune' };

export function runOperatorRequest(
  deps: Pick<Services, 'db' | 'clock' | 'config' | 'signer' | 'files'>,
  request: OperatorRequest,
): Promise<string> {
  if (request.command === 'files') return request.action === 'check' ? checkFiles(deps) : pruneFiles(deps);
  return request.command === 'admin' ? parseAdminAction(request.args)(deps) : backUp(deps, request.folder);
}
