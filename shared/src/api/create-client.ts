import {
  type CodeSentResponse,
  type ConfigResponse,
  endpoints,
  isApiError,
  type LoginResponse,
  type Profile,
  type SignInRequest,
  type SignUpRequest,
  type StatusResponse,
  type UpdateProfileRequest,
  type VerifyCodeRequest,
} from '../contract';
import { type SheetCalls, sheetCalls } from './sheet-calls';
import { createTokenRefresh, type RefreshOptions } from './token-refresh';
import { type Call, type Caller, send } from './transport';

export type ClientOptions = RefreshOptions;

/** Every call rejects with an `ApiError`. */
export interface ApiClient extends SheetCalls {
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
  /** Any endpoint, signed in. An area's own calls are built on it, and so stay out of the shell. */
  call: Caller;
  /** For the progress socket: a new access token in place of one it refused, or null when the session is over. */
  renewAccess(refusedAccess: string): Promise<string | null>;
}

export function createClient(options: ClientOptions): ApiClient {
  const { tokens } = options;
  const renewAccess = createTokenRefresh(options);

  async function call<Answer>(request: Call): Promise<Answer> {
    const held = tokens.get()?.access;
    // If this fails, the token that is held may well still work.
    if (held && tokens.takeDueRefresh?.()) await renewAccess(held).catch(() => undefined);
    const access = tokens.get()?.access ?? held;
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
    ...sheetCalls(call),
    call,
    renewAccess,
  };
}
