import { endpoints, LIMITS, mimeType, type StatusResponse, TICKET_HEADER } from '@stavelight/shared/contract';
import {
  getSheetQuery,
  listSheetsQuery,
  scanAgainRequest,
  updateSheetRequest,
} from '@stavelight/shared/contract/schemas';
import { requestLanguage } from '../../platform/http/request-language';
import { parse, type Route, route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { noteSeenLanguage, presentProfile } from '../accounts';
import { getOwnSheet, getReadableSheet } from './access';
import { deleteSheet } from './delete-sheet';
import { importSheet } from './import-sheet';
import { listSheets } from './list-sheets';
import { getPagePicture } from './page-picture';
import { progressMessage } from './progress-message';
import { getFile, presentSheet } from './read-sheets';
import { getRevision, listRevisions } from './revisions';
import { scanAgain } from './scan-again';
import { findRunningScans } from './scan-slot';
import { updateSheet } from './update-sheet';
import { uploadSheet } from './upload-sheet';

/** JSON may spell one byte of ABC as six. */
const UPDATE_BODY_LIMIT_BYTES = 7 * LIMITS.maxAbcBytes;
const UPDATE_LIMITS = `ABC may be at most ${LIMITS.maxAbcBytes / 2 ** 20} MB, and a score ${UPDATE_BODY_LIMIT_BYTES / 2 ** 20} MB.`;

export function sheetRoutes(deps: Services): Route[] {
  const { db } = deps;
  return [
    // A banned user's client learns of the ban here.
    route(endpoints.status, { access: 'signed-in-or-banned' }, async ({ user, request }): Promise<StatusResponse> => {
      await noteSeenLanguage(db, user, requestLanguage(request));
      const running = await findRunningScans(db, user.id);
      const profile = await presentProfile(deps, db, user);
      const scans = running.map((sheet) => [sheet.id, progressMessage(sheet.id, sheet, profile.remaining_sheet_scans)]);
      return { ...profile, data: Object.fromEntries(scans), is_processing: running.length > 0 };
    }),
    route(endpoints.listSheets, { access: 'signed-in' }, ({ user, request }) =>
      listSheets(db, user.id, parse(listSheetsQuery, request.query)),
    ),
    route(endpoints.uploadSheet, { access: 'guest-or-signed-in', status: 201 }, ({ user, request }) =>
      uploadSheet(deps, user?.id, request),
    ),
    route(endpoints.importSheet, { access: 'guest-or-signed-in', status: 201 }, ({ user, request }) =>
      importSheet(deps, user?.id, request),
    ),
    route(endpoints.getSheet, { access: 'guest-or-signed-in' }, async ({ user, params, request }) => {
      const sheet = await getReadableSheet(deps, db, params.id, {
        user,
        ticket: request.headers[TICKET_HEADER]?.toString(),
      });
      return { data: await presentSheet(db, sheet, user, parse(getSheetQuery, request.query).brief) };
    }),
    route(
      endpoints.updateSheet,
      { access: 'signed-in', bodyLimitBytes: UPDATE_BODY_LIMIT_BYTES, bodyLimitSentence: UPDATE_LIMITS },
      ({ user, params, request }) => updateSheet(deps, user, params.id, parse(updateSheetRequest, request.body)),
    ),
    route(endpoints.deleteSheet, { access: 'signed-in', status: 204 }, ({ user, params }) =>
      deleteSheet(deps, user.id, params.id),
    ),
    route(endpoints.scanAgain, { access: 'signed-in' }, async ({ user, request }) => {
      const { id } = parse(scanAgainRequest, request.body);
      await scanAgain(deps, user.id, id);
      return { data: { id } };
    }),
    route(endpoints.getSheetFile, { access: 'signed-in' }, async ({ user, params, reply }) => {
      const sheet = await getOwnSheet(db, user.id, params.id);
      const file = await getFile(db, sheet.id, toNumber(params.number));
      const content = await deps.files.read(file.storage_key);
      reply.type(mimeType(file.format)).header('content-disposition', attachment(file.name));
      return content;
    }),
    route(endpoints.getSheetPage, { access: 'signed-in' }, async ({ user, params }) => ({
      data: await getPagePicture(deps, await getOwnSheet(db, user.id, params.id), toNumber(params.number)),
    })),
    route(endpoints.listRevisions, { access: 'signed-in' }, async ({ user, params }) => ({
      data: await listRevisions(db, await getOwnSheet(db, user.id, params.id)),
    })),
    route(endpoints.getRevision, { access: 'signed-in' }, async ({ user, params }) => ({
      data: await getRevision(db, await getOwnSheet(db, user.id, params.id), toNumber(params.number)),
    })),
  ];
}

/** Files and revisions count from 1, so 0 finds nothing. */
function toNumber(text: string): number {
  return /^\d{1,9}$/.test(text) ? Number(text) : 0;
}

function attachment(fileName: string): string {
  const encoded = encodeURIComponent(fileName).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename*=UTF-8''${encoded}`;
}
