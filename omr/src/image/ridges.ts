import type { Raster } from './raster';

/** Where a profile crosses a stroke. */
export interface Ridge {
  at: number;
  /** Grey levels above the higher of its two sides. */
  strength: number;
  /** Width at half strength. */
  thickness: number;
}

/** The mean of `count` neighbouring columns, top to bottom. */
export function columnProfile({ width, height, data }: Raster, left: number, count: number): Float32Array {
  const profile = new Float32Array(height);
  for (let y = 0; y < height; y++) {
    let total = 0;
    for (let at = y * width + left, end = at + count; at < end; at++) total += data[at]!;
    profile[y] = total / count;
  }
  return profile;
}

/** The mean of `count` neighbouring rows, left to right. */
export function rowProfile({ width, data }: Raster, top: number, count: number): Float32Array {
  const profile = new Float32Array(width);
  for (let y = top; y < top + count; y++) {
    for (let x = 0; x < width; x++) profile[x] = profile[x]! + data[y * width + x]! / count;
  }
  return profile;
}

/** The peaks, in order, that fall by at least `minStrength` within `reach` samples on both sides. */
export function findRidges(profile: Float32Array, reach: number, minStrength: number): Ridge[] {
  const ridges: Ridge[] = [];
  for (let i = reach; i < profile.length - reach; i++) {
    const peak = profile[i]!;
    if (peak < minStrength || peak <= profile[i - 1]! || peak < profile[i + 1]!) continue;
    let before = peak;
    let after = peak;
    for (let d = 1; d <= reach; d++) {
      before = Math.min(before, profile[i - d]!);
      after = Math.min(after, profile[i + d]!);
    }
    const strength = peak - Math.max(before, after);
    if (strength < minStrength) continue;
    const start = crossing(profile, i, -1, peak - strength / 2);
    const end = crossing(profile, i, 1, peak - strength / 2);
    const ridge = { at: (start + end) / 2 + 0.5, strength, thickness: end - start };
    const previous = ridges.at(-1);
    // Noise on top of a thick stroke gives it several peaks.
    if (!previous || previous.at < start + 0.5) ridges.push(ridge);
    else if (strength > previous.strength) ridges[ridges.length - 1] = ridge;
  }
  return ridges;
}

export function nearestRidge(ridges: readonly Ridge[], at: number, tolerance: number): Ridge | undefined {
  let low = 0;
  let high = ridges.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ridges[middle]!.at < at) low = middle + 1;
    else high = middle;
  }
  const before = low > 0 ? at - ridges[low - 1]!.at : Infinity;
  const after = low < ridges.length ? ridges[low]!.at - at : Infinity;
  if (Math.min(before, after) > tolerance) return undefined;
  return ridges[before < after ? low - 1 : low];
}

function crossing(profile: Float32Array, from: number, step: number, level: number): number {
  let i = from;
  while (profile[i + step]! > level) i += step;
  return i + (step * (profile[i]! - level)) / (profile[i]! - profile[i + step]!);
}
