/** An exact length or position in whole notes (a quarter note is 1/4), in lowest terms with d > 0. */
export interface Fraction {
  readonly n: number;
  readonly d: number;
}

export const ZERO: Fraction = { n: 0, d: 1 };

export function fraction(n: number, d = 1): Fraction {
  if (!Number.isSafeInteger(n) || !Number.isSafeInteger(d) || d === 0) {
    throw new RangeError(`${n}/${d} is not a fraction of two whole numbers.`);
  }
  if (n === 0) return ZERO;
  const divisor = gcd(n, d) * Math.sign(d);
  return { n: n / divisor, d: d / divisor };
}

export function add(a: Fraction, b: Fraction): Fraction {
  if (a.d === b.d) return fraction(a.n + b.n, a.d);
  const d = lcm(a.d, b.d);
  return fraction(a.n * (d / a.d) + b.n * (d / b.d), d);
}

export function subtract(a: Fraction, b: Fraction): Fraction {
  return add(a, { n: -b.n, d: b.d });
}

export function multiply(a: Fraction, b: Fraction): Fraction {
  return fraction(a.n * b.n, a.d * b.d);
}

export function divide(a: Fraction, b: Fraction): Fraction {
  return fraction(a.n * b.d, a.d * b.n);
}

/** Negative when a is less than b, zero when they are equal, else positive. */
export function compare(a: Fraction, b: Fraction): number {
  return a.n * b.d - b.n * a.d;
}

export function equals(a: Fraction, b: Fraction): boolean {
  return compare(a, b) === 0;
}

export function sum(values: readonly Fraction[]): Fraction {
  return values.reduce(add, ZERO);
}

export function longest(values: readonly Fraction[]): Fraction {
  return values.reduce((a, b) => (compare(a, b) < 0 ? b : a), ZERO);
}

export function toNumber({ n, d }: Fraction): number {
  return n / d;
}

export function formatFraction({ n, d }: Fraction): string {
  return `${n}/${d}`;
}

export function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}

export function lcm(a: number, b: number): number {
  return (a / gcd(a, b)) * b;
}
