export * from './clef';
export * from './instruments';
export * from './interval';
export * from './key';
export * from './pitch';
