export * from './accounts';
export type * from './config';
export * from './payments';
export * from './sheets';
export * from './training';
