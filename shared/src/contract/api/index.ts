export * from './accounts';
export type * from './config';
export * from './sheets';
