import {
  API_ERROR_STATUS,
  ApiError,
  type ApiErrorBody,
  type ApiErrorDetails,
  type Endpoint,
  endpointUrl,
  type Language,
} from '../contract';

/** The part of `fetch` that the client uses, so that this folder needs neither DOM nor Node types. */
export type Fetch = (
  url: string,
  // oxlint-disable-next-line typescript/no-explicit-any -- each host names its own body type
  init: { method: string; headers: Record<string, string>; body?: any },
) => Promise<{ status: number; text(): Promise<string> }>;

export interface TransportOptions {
  fetch: Fetch;
  /** The server's origin; the page's own when absent. */
  baseUrl?: string;
  platform?: 'web' | 'ios' | 'android';
  /** Of the survey, and of the mail that a call causes. English when absent. */
  language?: () => Language;
}

export interface Call {
  endpoint: Endpoint;
  params?: Record<string, string | number>;
  query?: string;
  headers?: Record<string, string>;
  json?: unknown;
  form?: unknown;
}

/** Makes one request. Anything but a successful JSON answer becomes an `ApiError`. */
export async function send<Answer>(options: TransportOptions, call: Call, access?: string): Promise<Answer> {
  const { fetch, baseUrl = '', platform = 'web' } = options;
  const headers: Record<string, string> = {
    accept: 'application/json',
    'accept-language': options.language?.() ?? 'en',
    'x-platform': platform,
    ...call.headers,
  };
  if (access) headers.authorization = `Bearer ${access}`;
  if (call.json !== undefined) headers['content-type'] = 'application/json';
  const url = baseUrl + endpointUrl(call.endpoint, call.params) + (call.query ? `?${call.query}` : '');
  const body = call.json === undefined ? call.form : JSON.stringify(call.json);

  let status: number;
  let text: string;
  try {
    const response = await fetch(url, { method: call.endpoint.method, headers, body });
    status = response.status;
    text = await response.text();
  } catch {
    throw new ApiError('network', 'The server could not be reached.');
  }

  if (status === 204) return undefined as Answer;
  const answer = parseObject(text);
  if (status < 300 && answer) return answer as Answer;
  throw toError(status, answer);
}

function parseObject(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A proxy in front of the server answers in its own words, and a newer server may know more codes. */
function toError(status: number, body: Partial<ApiErrorBody> | undefined): ApiError {
  const { code, error = `The server gave an unexpected answer (${status}).`, ...rest } = body ?? {};
  // The messages that a body repeats at its top level are all in `fields` too.
  const details: ApiErrorDetails = Object.fromEntries(Object.entries(rest).filter(([key]) => !rest.fields?.[key]));
  if (code && Object.hasOwn(API_ERROR_STATUS, code)) return new ApiError(code, error, details);
  if (status === 413) return new ApiError('request_too_large', error, details);
  return new ApiError(status >= 400 && status < 500 ? 'invalid_request' : 'unavailable', error, details);
}

export type Caller = <Answer>(request: Call) => Promise<Answer>;
