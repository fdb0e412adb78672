import {
  type CodeSentResponse,
  type ConfigResponse,
  endpoints,
  isApiError,
  type LoginResponse,
  type Profile,
  type Revision,
  type RevisionSummary,
  type Sheet,
  type SheetListResponse,
  type SignInRequest,
  type SignUpRequest,
  type StatusResponse,
  TICKET_HEADER,
  type UpdateProfileRequest,
  type UpdateSheetRequest,
  type UpdateSheetResponse,
  type UploadResponse,
  type VerifyCodeRequest,
} from '../contract';
import { createTokenRefresh, type RefreshOptions } from './token-refresh';
import { type Call, send } from './transport';

declare const FormData: new () => { append(name: string, value: unknown): void };

export type ClientOptions = RefreshOptions;

export interface UploadRequest {
  title: string;
  /** Required of a guest. */
  email?: string;
  /** `File` objects, in page order. */
  files: readonly { name: string }[];
}

/** Every call rejects with an `ApiError`. */
export interface ApiClient {
  getConfig(): Promise<ConfigResponse>;
  getStatus(): Promise<StatusResponse>;
  signUp(request: SignUpRequest): Promise<CodeSentResponse>;
  /** Also sends a new code for a sign-up or guest upload that is not yet confirmed. */
  signIn(request: SignInRequest): Promise<CodeSentResponse>;
  /** Leaves storing the tokens to the caller, who has the profile to store with them. */
  verifyCode(request: VerifyCodeRequest): Promise<LoginResponse>;
  /** Clears the tokens at once, then tells the server. */
  logout(): Promise<void>;
  updateProfile(userId: string, changes: UpdateProfileRequest): Promise<Profile>;
  listSheets(page?: number): Promise<SheetListResponse>;
  getSheet(id: string, options?: { ticket?: string }): Promise<Sheet>;
  uploadSheet(request: UploadRequest): Promise<UploadResponse>;
  updateSheet(id: string, changes: UpdateSheetRequest): Promise<UpdateSheetResponse>;
  deleteSheet(id: string): Promise<void>;
  scanAgain(id: string): Promise<{ id: string }>;
  listRevisions(id: string): Promise<RevisionSummary[]>;
  getRevision(id: string, number: number): Promise<Revision>;
  /** For the progress socket: a new access token in place of one it refused, or null when the session is over. */
  renewAccess(refusedAccess: string): Promise<string | null>;
}

export function createClient(options: ClientOptions): ApiClient {
  const { tokens } = options;
  const renewAccess = createTokenRefresh(options);

  async function call<Answer>(request: Call): Promise<Answer> {
    const access = tokens.get()?.access;
    try {
      return await send<Answer>(options, request, access);
    } catch (error) {
      if (!access || !isApiError(error, 'unauthorized')) throw error;
      const renewed = await renewAccess(access);
      // With the session gone a read is still worth trying as a guest: the sheet may be public.
      if (!renewed && request.endpoint.method !== 'GET') throw error;
      return send<Answer>(options, request, renewed ?? undefined);
    }
  }

  const callForData = async <Data>(request: Call): Promise<Data> => (await call<{ data: Data }>(request)).data;

  return {
    getConfig: () => send(options, { endpoint: endpoints.config }),
    getStatus: () => call({ endpoint: endpoints.status }),
    signUp: (json) => send(options, { endpoint: endpoints.signUp, json }),
    signIn: (json) => send(options, { endpoint: endpoints.signIn, json }),
    verifyCode: (json) => send(options, { endpoint: endpoints.verifyCode, json }),
    async logout() {
      const refresh = tokens.get()?.refresh;
      tokens.set(null);
      if (refresh) await send(options, { endpoint: endpoints.logout, json: { refresh } });
    },
    updateProfile: (id, json) => call({ endpoint: endpoints.updateProfile, params: { id }, json }),
    listSheets: (page = 1) => call({ endpoint: endpoints.listSheets, query: `page=${page}` }),
    getSheet: (id, { ticket } = {}) =>
      callForData({ endpoint: endpoints.getSheet, params: { id }, headers: ticket ? { [TICKET_HEADER]: ticket } : {} }),
    uploadSheet: (request) => call({ endpoint: endpoints.uploadSheet, form: toForm(request) }),
    updateSheet: (id, json) => call({ endpoint: endpoints.updateSheet, params: { id }, json }),
    deleteSheet: (id) => call({ endpoint: endpoints.deleteSheet, params: { id } }),
    scanAgain: (id) => callForData({ endpoint: endpoints.scanAgain, json: { id } }),
    listRevisions: (id) => callForData({ endpoint: endpoints.listRevisions, params: { id } }),
    getRevision: (id, number) => callForData({ endpoint: endpoints.getRevision, params: { id, number } }),
    renewAccess,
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
