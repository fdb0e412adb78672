import { nearestRidge, type Ridge } from '../../image/ridges';
import { median } from '../../image/statistics';

/** The five lines of a staff, in spaces below the middle one. */
export const LINES = [-2, -1, 0, 1, 2] as const;

/** Five evenly spaced ridges with paper between them: a cut across a staff where no symbol is in the way. */
export interface Comb {
  middle: number;
  space: number;
  strength: number;
  thickness: number;
}

/** How far a line may lie from its even place, in spaces. */
const TOLERANCE = 0.2;
/** Noise can put this many ridges between two lines. */
const MAX_STRAY_RIDGES = 2;

export function findCombs(profile: Float32Array, ridges: readonly Ridge[], minSpace: number, maxSpace: number): Comb[] {
  const combs: Comb[] = [];
  for (let i = 0; i + 4 < ridges.length; i++) {
    for (let j = i + 1; j <= i + 1 + MAX_STRAY_RIDGES; j++) {
      const gap = ridges[j]!.at - ridges[i]!.at;
      if (gap < minSpace * (1 - TOLERANCE)) continue;
      if (gap > maxSpace * (1 + TOLERANCE)) break;
      const comb = completeComb(profile, ridges, ridges[i]!, ridges[j]!);
      if (comb && comb.space >= minSpace && comb.space < maxSpace) combs.push(comb);
    }
  }
  return combs;
}

function completeComb(profile: Float32Array, ridges: readonly Ridge[], top: Ridge, second: Ridge): Comb | undefined {
  const lines = [top, second];
  let space = second.at - top.at;
  for (let line = 2; line < 5; line++) {
    const next = nearestRidge(ridges, top.at + line * space, TOLERANCE * space + 0.3);
    if (!next) return undefined;
    lines.push(next);
    space = (next.at - top.at) / line;
  }
  const strength = median(lines.map((line) => line.strength));
  for (const line of lines) {
    const sides = Math.max(
      profile[Math.floor(line.at - space / 2)] ?? 0,
      profile[Math.floor(line.at + space / 2)] ?? 0,
    );
    if (profile[Math.floor(line.at)]! - sides < 0.25 * strength) return undefined;
  }
  return { middle: top.at + 2 * space, space, strength, thickness: median(lines.map((line) => line.thickness)) };
}
