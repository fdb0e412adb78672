export * from './ear-question';
export * from './ear-test';
export { itemName } from './item-names';
export type { ReviewItem } from './plan-items';
export { Random } from './random';
export * from './sound';
export * from './syllabus';
export * from './vocal-test';
export * from './warm-up';
