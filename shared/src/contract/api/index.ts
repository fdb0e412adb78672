export * from './accounts';
export type * from './answers';
export type * from './config';
export * from './content';
export * from './operations';
export * from './payments';
export * from './sheets';
export * from './training';
