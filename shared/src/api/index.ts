export { type ApiClient, type ClientOptions, createClient, type UploadRequest } from './create-client';
export type { TokenStore } from './token-refresh';
export type { Fetch } from './transport';
