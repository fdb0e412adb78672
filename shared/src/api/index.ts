export * from './account-calls';
export { type ApiClient, type ClientOptions, createClient } from './create-client';
export * from './payment-calls';
export * from './sheet-calls';
export type { TokenStore } from './token-refresh';
export * from './training-calls';
export type { Caller, Fetch } from './transport';
