export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The upper of the two middle values when the count is even, so always one of the values. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Piecewise linear through points with rising `xs`, level beyond the ends. */
export function interpolate(xs: readonly number[], ys: readonly number[], x: number): number {
  let [low, high] = [0, xs.length - 1];
  if (x <= xs[low]!) return ys[low]!;
  if (x >= xs[high]!) return ys[high]!;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (xs[middle]! <= x) low = middle;
    else high = middle;
  }
  return ys[low]! + ((ys[high]! - ys[low]!) * (x - xs[low]!)) / (xs[high]! - xs[low]!);
}

/** Local linear regression. The kernel has long tails, so it bridges gaps in the data. */
export function smoothAt(xs: readonly number[], ys: readonly number[], x: number, radius: number): number {
  let [w, wx, wy, wxx, wxy] = [0, 0, 0, 0, 0];
  for (let i = 0; i < xs.length; i++) {
    const d = (xs[i]! - x) / radius;
    const falloff = 1 / (1 + d * d);
    const weight = falloff * falloff * falloff;
    w += weight;
    wx += weight * d;
    wy += weight * ys[i]!;
    wxx += weight * d * d;
    wxy += weight * d * ys[i]!;
  }
  const spread = w * wxx - wx * wx;
  return spread > 1e-6 * w * w ? (wxx * wy - wx * wxy) / spread : wy / w;
}
