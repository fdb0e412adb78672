import {
  endpoints,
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
  /** `File` objects, in page order. */
  files: readonly { name: string }[];
}

export interface SheetCalls {
  listSheets(page?: number): Promise<SheetListResponse>;
  getSheet(id: string, options?: { ticket?: string }): Promise<Sheet>;
  uploadSheet(request: UploadRequest): Promise<UploadResponse>;
  updateSheet(id: string, changes: UpdateSheetRequest): Promise<UpdateSheetResponse>;
  deleteSheet(id: string): Promise<void>;
  scanAgain(id: string): Promise<{ id: string }>;
  listRevisions(id: string): Promise<RevisionSummary[]>;
  getRevision(id: string, number: number): Promise<Revision>;
}

export function sheetCalls(call: Caller): SheetCalls {
  const callForData = async <Data>(request: Call): Promise<Data> => (await call<{ data: Data }>(request)).data;

  return {
    listSheets: (page = 1) => call({ endpoint: endpoints.listSheets, query: `page=${page}` }),
    getSheet: (id, { ticket } = {}) =>
      callForData({ endpoint: endpoints.getSheet, params: { id }, headers: ticket ? { [TICKET_HEADER]: ticket } : {} }),
    uploadSheet: (request) => call({ endpoint: endpoints.uploadSheet, form: toForm(request) }),
    updateSheet: (id, json) => call({ endpoint: endpoints.updateSheet, params: { id }, json }),
    deleteSheet: (id) => call({ endpoint: endpoints.deleteSheet, params: { id } }),
    scanAgain: (id) => callForData({ endpoint: endpoints.scanAgain, json: { id } }),
    listRevisions: (id) => callForData({ endpoint: endpoints.listRevisions, params: { id } }),
    getRevision: (id, number) => callForData({ endpoint: endpoints.getRevision, params: { id, number } }),
  };
}

function toForm({ title, email, files }: UploadRequest): unknown {
  const form = new FormData();
  form.append('title', title);
  if (email) form.append('email', email);
  for (const [index, file] of files.entries()) {
    form.append(`files[${index}].page_number`, String(index + 1));
    form.append(`files[${index}].file`, file);
  }
  return form;
}
