export * from './accounts';
export type * from './config';
export * from './content';
export * from './payments';
export * from './sheets';
export * from './training';
