// Types only: the request schemas need zod, so they have their own export, `contract/schemas`.
export type * from './api';
export * from './email';
export * from './endpoints';
export * from './enums';
export * from './errors';
export * from './events';
export * from './languages';
export * from './limits';
export type * from './native-plugins';
export * from './offline';
export * from './paths';
export * from './payments';
export type * from './prerender';
export * from './screens';
export type * from './survey';
export * from './training';
export * from './upload-rules';
