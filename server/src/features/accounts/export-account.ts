import { Readable } from 'node:stream';
import { ApiError, type ExportLink, endpoints, endpointUrl } from '@stavelight/shared/contract';
import { makeZip } from 'client-zip';
import { MINUTE_MS } from '../../platform/clock';
import { assertNotBanned, type Caller } from '../../platform/http/route';
import { spendHourly } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import type { AccountData, ExportedFile } from './account-data';
import { loadProfile } from './profile';
import { findCallers } from './sessions';

const LINK_LIFE_MS = 5 * MINUTE_MS;
const LINKS_PER_HOUR = 10;

/** A link, because a browser saves a download straight to disk only if it needs no header. It ends with the session. */
export async function prepareExport({ db, clock, signer }: Services, caller: Caller): Promise<ExportLink> {
  const limit = { key: `exports:${caller.id}`, max: LINKS_PER_HOUR };
  await db.transaction().execute((tx) => spendHourly(tx, clock, limit, 'Too many downloads. Try again later.'));
  const ticket = signer.sign('export-ticket', `${caller.sessionId}.${clock.now(LINK_LIFE_MS).getTime()}`);
  return { url: `${endpointUrl(endpoints.downloadExport)}?ticket=${ticket}` };
}

/** A ZIP archive, written as it is read, so that a large library takes no more memory than a small one. */
export async function openExport(deps: Services, holders: AccountData[], ticket: string): Promise<Readable> {
  const { db, clock, signer } = deps;
  const [sessionId = '', endMs] = signer.open('export-ticket', ticket)?.split('.') ?? [];
  const [user] = Number(endMs) > clock.now().getTime() ? await findCallers(db, clock.now(), [sessionId]) : [];
  if (!user) throw new ApiError('forbidden', 'This link has expired. Start the download again on your account page.');
  assertNotBanned(user);

  async function* entries(owner: Caller) {
    const lastModified = clock.now();
    const entry = ({ path, content }: ExportedFile) => ({ name: safePath(path), input: content, lastModified });
    yield entry(await accountFile(deps, owner));
    for (const holder of holders) for await (const file of holder.files(owner.id)) yield entry(file);
  }
  return Readable.fromWeb(makeZip(entries(user)));
}

async function accountFile(deps: Services, user: Caller): Promise<ExportedFile> {
  const scans = await deps.db
    .selectFrom('scan_charges')
    .select(['created_at', 'source'])
    .where('user_id', '=', user.id)
    .orderBy('created_at')
    .execute();
  const profile = await loadProfile(deps, deps.db, user.id);
  const account = {
    ...profile,
    provider_subject: user.provider_subject,
    seen_language: user.seen_language,
    survey: user.survey,
    scans,
  };
  return { path: 'account.json', content: JSON.stringify(account, null, 2) };
}

/** Nothing that a file system refuses, and nothing that leads out of the folder it is unpacked in. */
function safePath(path: string): string {
  const names = path.split('/').map((name) => name.replace(/[\p{Cc}\\:*?"<>|]|^\.|^$/gu, '_'));
  return names.join('/');
}
