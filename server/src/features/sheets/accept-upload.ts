import { randomUUID } from 'node:crypto';
import type { UploadResponse } from '@stavelight/shared/contract';
import { uploadFields } from '@stavelight/shared/contract/schemas';
import type { FastifyRequest } from 'fastify';
import { SECOND_MS } from '../../platform/clock';
import type { Tx } from '../../platform/db/schema';
import { REQUEST_TIMEOUT_MS } from '../../platform/http/create-http-server';
import { requestLanguage } from '../../platform/http/request-language';
import { invalidFields, parse } from '../../platform/http/route';
import { spendHourly } from '../../platform/rate-limit';
import { StorageError } from '../../platform/s3/storage-error';
import type { Services } from '../../platform/services';
import { codeDelivery, issueCodeUnlessFresh } from '../accounts';
import type { SheetRow } from './access';
import { removeOrphanedFiles, storagePrefix } from './delete-sheet';
import { type FileRules, type ReceivedFile, receiveUpload } from './receive-upload';

const GUEST_SCANS_PER_ADDRESS_HOUR = 5;
const GUEST_UPLOADS_PER_IP_HOUR = 30;

type Ownership = Partial<Pick<SheetRow, 'owner_id' | 'guest_email' | 'guest_code_id'>>;
type NewSheet = Pick<SheetRow, 'title' | 'state' | 'scan_id'> & Partial<SheetRow>;

interface Upload {
  title: string;
  isTitleProvisional: boolean;
  files: ReceivedFile[];
}

/** Runs in the one transaction. `insertSheet` adds the sheet with its owner and its files, and gives its id. */
type Save = (tx: Tx, insertSheet: (sheet: NewSheet) => Promise<string>) => Promise<void>;

/**
 * What a scan and an import have in common: the files are stored, a guest is admitted, and a refusal leaves nothing
 * behind. `prepare` may take its time, since it runs before the transaction.
 */
export async function acceptUpload(
  deps: Services,
  userId: string | undefined,
  request: FastifyRequest,
  rules: FileRules,
  prepare: (upload: Upload) => Promise<Save>,
): Promise<UploadResponse> {
  const { db, jobs, clock, log } = deps;
  const sheetId = randomUUID();
  if (!userId) await countGuestUpload(deps, request.ip);

  // If this process dies between storing the files and storing the sheet, this job finds them.
  await jobs.enqueue(db, 'remove-files', { sheetId }, (2 * REQUEST_TIMEOUT_MS) / SECOND_MS);
  try {
    const { fields, files } = await receiveUpload(request, deps.files, storagePrefix(sheetId), rules);
    const { title, email, is_title_provisional } = parse(
      uploadFields,
      userId ? { ...fields, email: undefined } : fields,
    );
    const save = await prepare({ title, isTitleProvisional: is_title_provisional, files });

    await db.transaction().execute((tx) =>
      save(tx, async (sheet) => {
        const ownership = userId ? { owner_id: userId } : await admitGuest(deps, tx, email, request);
        await tx
          .insertInto('sheets')
          .values({ ...sheet, ...ownership, id: sheetId, created_at: clock.now() })
          .execute();
        const rows = files.map(({ name, format, size, storageKey }, index) => {
          return { sheet_id: sheetId, number: index + 1, name, format, size_bytes: size, storage_key: storageKey };
        });
        await tx.insertInto('sheet_files').values(rows).execute();
        return sheetId;
      }),
    );
  } catch (error) {
    // Storage that has just failed is not waited for a second time.
    const removal =
      error instanceof StorageError
        ? jobs.enqueue(db, 'remove-files', { sheetId })
        : removeOrphanedFiles(deps, { sheetId });
    await removal.catch((cause) => log.error('A refused upload left files behind for now.', cause));
    throw error;
  }

  if (userId) return { id: sheetId, account: { is_verification_required: false } };
  const account = { is_verification_required: true, ...codeDelivery(deps) };
  return { id: sheetId, account, ticket: deps.signer.sign('sheet-ticket', sheetId) };
}

async function countGuestUpload({ db, clock, config }: Services, ip: string): Promise<void> {
  if (!config.limitsByIp) return;
  const limit = { key: `guest-uploads-from:${ip}`, max: GUEST_UPLOADS_PER_IP_HOUR };
  const refusal = 'Too many uploads came from this network. Sign in, or try again later.';
  await db.transaction().execute((tx) => spendHourly(tx, clock, limit, refusal));
}

async function admitGuest(
  deps: Services,
  tx: Tx,
  email: string | undefined,
  request: FastifyRequest,
): Promise<Ownership> {
  if (!email) throw invalidFields({ email: ['Give an e-mail address, or sign in.'] });
  const code = await issueCodeUnlessFresh(deps, tx, { email, ip: request.ip, language: requestLanguage(request) });
  const limit = { key: `guest-scans-for:${email}`, max: GUEST_SCANS_PER_ADDRESS_HOUR };
  await spendHourly(
    tx,
    deps.clock,
    limit,
    'Too many scans were started for this address. Sign in, or try again later.',
  );
  return { guest_email: email, guest_code_id: code.id };
}
