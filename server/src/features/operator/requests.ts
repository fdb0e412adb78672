import type { Services } from '../../platform/services';
import { type Issue, sendIssue } from '../newsletter';
import { parseAdminAction } from './admin';
import { backUp } from './backup';
import { checkFiles, pruneFiles } from './stored-files';

/** Needs the database and the files, but not the job queue. */
type StoreRequest =
  | { command: 'admin'; args: string[] }
  | { command: 'backup'; folder: string }
  | { command: 'files'; action: 'check' | 'prune' };

/** A command that works the same in its own process and inside a running server. */
export type OperatorRequest = StoreRequest | { command: 'newsletter'; issue: Issue; trialTo?: string };

type Deps = Pick<Services, 'db' | 'clock' | 'config' | 'signer' | 'files'>;

export function runOperatorRequest(deps: Deps & Pick<Services, 'jobs'>, request: OperatorRequest): Promise<string> {
  if (request.command === 'newsletter') return sendIssue(deps, request.issue, request.trialTo);
  return runStoreRequest(deps, request);
}

export function runStoreRequest(deps: Deps, request: StoreRequest): Promise<string> {
  if (request.command === 'files') return request.action === 'check' ? checkFiles(deps) : pruneFiles(deps);
  return request.command === 'admin' ? parseAdminAction(request.args)(deps) : backUp(deps, request.folder);
}
