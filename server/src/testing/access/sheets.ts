import { TUNE } from '../scripted-scanner';
import { OWNER_ONLY } from './roles';

const sheetId = ({ id }) => ({ id });

export const SHEET_ACCESS = [
  { route: 'listSheets', statuses: [401, 200, 200, 403, 200] },
  { route: 'uploadSheet', statuses: [201, 201, 201, 403, 201] },
  // Sent without a file, which only those who may import are told.
  { route: 'importSheet', statuses: [400, 400, 400, 403, 400] },
  { route: 'getSheet', statuses: [404, 404, 404, 403, 200] },
  { route: 'getSheet', sheet: 'public', statuses: [200, 200, 200, 403, 200] },
  { route: 'getSheet', sheet: 'reported', statuses: [404, 404, 200, 403, 200] },
  { route: 'updateSheet', json: () => ({ quality: 'good' }), statuses: OWNER_ONLY },
  { route: 'updateSheet', sheet: 'public', json: () => ({ quality: 'bad' }), statuses: [401, 200, 200, 403, 200] },
  ...[{ title: 'Mine' }, { description: 'Mine' }, { visibility: 1 }, { abc_notation: TUNE }].map((changes) => ({
    route: 'updateSheet',
    sheet: 'public',
    json: () => changes,
    statuses: [401, 403, 403, 403, 200],
  })),
  { route: 'updateSheet', sheet: 'reported', json: () => ({ visibility: 3 }), statuses: [401, 404, 403, 403, 200] },
  { route: 'updateSheet', sheet: 'public', json: () => ({ score: {} }), statuses: [401, 403, 403, 403, 400] },
  // The scripted scan's file is text, which only its owner gets far enough to learn.
  { route: 'getSheetPage', sheet: 'public', statuses: [401, 404, 404, 403, 409] },
  ...['public', 'reported'].flatMap((sheet) => [
    { route: 'deleteSheet', sheet, statuses: [401, 404, 404, 403, 204] },
    { route: 'scanAgain', sheet, json: sheetId, statuses: OWNER_ONLY },
    { route: 'getSheetFile', sheet, statuses: OWNER_ONLY },
    { route: 'listRevisions', sheet, statuses: OWNER_ONLY },
    { route: 'getRevision', sheet, statuses: OWNER_ONLY },
  ]),
];
