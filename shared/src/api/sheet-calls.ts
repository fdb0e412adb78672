import {
  endpoints,
  type ImportResponse,
  type Revision,
  type RevisionSummary,
  type Sheet,
  type SheetListResponse,
  TICKET_HEADER,
  type UpdateSheetRequest,
  type UpdateSheetResponse,
  type UploadResponse,
} from '../contract';
import type { Call, Caller } from './transport';

declare const FormData: new () => { append(name: string, value: unknown): void };

export interface UploadRequest {
  title: string;
  /** Required of a guest. */
  email?: string;
  /** A title that is printed in the music replaces this one. */
  isTitleProvisional?: boolean;
  /** `File` objects, in page order. */
  files: readonly { name: string }[];
}

export interface SheetCalls {
  /** `filter` is a query string, such as `search=ave&sort=title`. */
  listSheets(page?: number, filter?: string): Promise<SheetListResponse>;
  getSheet(id: string, options?: { ticket?: string; brief?: boolean }): Promise<Sheet>;
  uploadSheet(request: UploadRequest): Promise<UploadResponse>;
  /** Takes one MusicXML, MXL or ABC file, and answers once the sheet is ready. */
  importSheet(request: UploadRequest): Promise<ImportResponse>;
  updateSheet(id: string, changes: UpdateSheetRequest): Promise<UpdateSheetResponse>;
  deleteSheet(id: string): Promise<void>;
  scanAgain(id: string): Promise<{ id: string }>;
  listRevisions(id: string): Promise<RevisionSummary[]>;
  getRevision(id: string, number: number): Promise<Revision>;
}

export function sheetCalls(call: Caller): SheetCalls {
  const callForData = async <Data>(request: Call): Promise<Data> => (await call<{ data: Data }>(request)).data;

  return {
    listSheets: (page = 1, filter) =>
      call({ endpoint: endpoints.listSheets, query: `page=${page}${filter ? `&${filter}` : ''}` }),
    getSheet: (id, { ticket, brief } = {}) =>
      callForData({
        endpoint: endpoints.getSheet,
        params: { id },
        ...(brief && { query: 'brief=true' }),
        headers: ticket ? { [TICKET_HEADER]: ticket } : {},
      }),
    uploadSheet: (request) => call({ endpoint: endpoints.uploadSheet, form: toForm(request) }),
    importSheet: (request) => call({ endpoint: endpoints.importSheet, form: toForm(request) }),
    updateSheet: (id, json) => call({ endpoint: endpoints.updateSheet, params: { id }, json }),
    deleteSheet: (id) => call({ endpoint: endpoints.deleteSheet, params: { id } }),
    scanAgain: (id) => callForData({ endpoint: endpoints.scanAgain, json: { id } }),
    listRevisions: (id) => callForData({ endpoint: endpoints.listRevisions, params: { id } }),
    getRevision: (id, number) => callForData({ endpoint: endpoints.getRevision, params: { id, number } }),
  };
}

function toForm({ title, email, isTitleProvisional, files }: UploadRequest): unknown {
  const form = new FormData();
  form.append('title', title);
  if (email) form.append('email', email);
  if (isTitleProvisional) form.append('is_title_provisional', 'true');
  for (const [index, file] of files.entries()) {
    form.append(`files[${index}].page_number`, String(index + 1));
    form.append(`files[${index}].file`, file);
  }
  return form;
}
