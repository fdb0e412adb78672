import type { Endpoint } from './endpoint';

export const sheetEndpoints = {
  listSheets: { method: 'GET', path: '/musicsheets/' },
  uploadSheet: { method: 'POST', path: '/musicsheets/' },
  importSheet: { method: 'POST', path: '/musicsheets/import/' },
  getSheet: { method: 'GET', path: '/musicsheets/:id/' },
  updateSheet: { method: 'PATCH', path: '/musicsheets/:id/' },
  deleteSheet: { method: 'DELETE', path: '/musicsheets/:id/' },
  getSheetFile: { method: 'GET', path: '/musicsheets/:id/files/:number/' },
  getSheetPage: { method: 'GET', path: '/musicsheets/:id/pages/:number/' },
  listRevisions: { method: 'GET', path: '/musicsheets/:id/revisions/' },
  getRevision: { method: 'GET', path: '/musicsheets/:id/revisions/:number/' },
  scanAgain: { method: 'POST', path: '/scan-again/' },
} as const satisfies Record<string, Endpoint>;
