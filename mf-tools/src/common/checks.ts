import type { Range } from '@stavelight/shared/theory';

export type Check = (value: unknown) => boolean;
export type Checks<Shape> = Record<keyof Shape, Check>;

export const isBoolean: Check = (value) => typeof value === 'boolean';
export const isText: Check = (value) => typeof value === 'string';

export function oneOf(options: readonly unknown[]): Check {
  return (value) => options.includes(value);
}

export function within({ min, max }: Range): Check {
  return (value) => typeof value === 'number' && value >= min && value <= max;
}

export function wholeWithin(range: Range): Check {
  return (value) => Number.isInteger(value) && within(range)(value);
}

export function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

export function shaped(checks: Record<string, Check>): Check {
  return (value) => Object.entries(checks).every(([key, check]) => check(fieldOf(value, key)));
}

export function withDefaults<Shape extends object>(data: unknown, defaults: Shape, checks: Checks<Shape>): Shape {
  const sound = Object.entries<Check>(checks).filter(([key, check]) => check(fieldOf(data, key)));
  return { ...defaults, ...Object.fromEntries(sound.map(([key]) => [key, fieldOf(data, key)])) };
}

function fieldOf(value: unknown, key: string): unknown {
  return (value as Record<string, unknown> | null | undefined)?.[key];
}
