import type { AuthProvider } from './enums';

/** Why a scan failed. `ProcessingError` is any failure that is not the file's fault, such as a limit on time. */
export const SCAN_ERROR_KINDS = [
  'ImageOpenError',
  'ImageRectificationError',
  'ImageLowResolutionError',
  'StaffDetectionError',
  'MaxPageCountExceeded',
  'ProcessingError',
] as const;
export type ScanErrorKind = (typeof SCAN_ERROR_KINDS)[number];

/** Every code the API can answer with, and its HTTP status. */
export const API_ERROR_STATUS = {
  invalid_request: 400,
  impossible_result: 400,
  email_taken: 400,
  unknown_email: 400,
  wrong_provider: 400,
  onboarding_first: 400,
  invalid_provider_token: 400,
  wrong_code: 400,
  code_expired: 400,
  no_files: 400,
  too_many_files: 400,
  unsupported_type: 400,
  multiple_pdf: 400,
  mixed_types: 400,
  invalid_abc: 400,
  unreadable_score: 400,
  is_processing_active: 400,
  zero_scans_left: 400,
  unauthorized: 401,
  payment_failed: 402,
  forbidden: 403,
  premium_required: 403,
  banned: 403,
  not_found: 404,
  stale_revision: 409,
  wrong_state: 409,
  already_premium: 409,
  payment_pending: 409,
  file_too_large: 413,
  request_too_large: 413,
  too_many_attempts: 429,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
  provider_unavailable: 503,
  storage_full: 507,
} as const;
export type ApiErrorCode = keyof typeof API_ERROR_STATUS;

export interface AbcProblem {
  line?: number;
  column?: number;
  message: string;
}

/** Fields that some errors add to their body. */
export interface ApiErrorDetails {
  /** Messages by request field. Each is repeated at the top level of the body, as in `email: [...]`. */
  fields?: Record<string, string[]>;
  /** With `wrong_provider`: how the account does sign in. */
  auth_provider?: AuthProvider;
  remaining_attempts?: number;
  retry_after_seconds?: number;
  is_processing_active?: true;
  zero_scans_left?: true;
  /** With `invalid_abc`. */
  problems?: AbcProblem[];
  /** With `stale_revision`: the sheet's current revision and text, and the revision that holds the refused text. */
  revision?: number;
  abc_notation?: string;
  kept_revision?: number;
}

export interface ApiErrorBody extends Omit<ApiErrorDetails, 'revision' | 'abc_notation'> {
  code: ApiErrorCode;
  /** A request has fields of these two names too, so in a refusal with `fields` they are lists of messages. */
  revision?: number | string[];
  abc_notation?: string | string[];
  /** An English sentence that names the cause. */
  error: string;
}

/** Thrown by the server to refuse a call, and by the client when it was refused. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** `network` means that no answer came; the status is then 0. */
  readonly code: ApiErrorCode | 'network';
  readonly status: number;
  readonly details: ApiErrorDetails;

  constructor(code: ApiErrorCode | 'network', message: string, details: ApiErrorDetails = {}) {
    super(message);
    this.code = code;
    this.status = code === 'network' ? 0 : API_ERROR_STATUS[code];
    this.details = details;
  }
}

/** Use this instead of `instanceof`: each remote bundles its own copy of the class. */
export function isApiError(error: unknown, code?: ApiError['code']): error is ApiError {
  if (!(error instanceof Error) || error.name !== 'ApiError') return false;
  return code === undefined || (error as ApiError).code === code;
}
