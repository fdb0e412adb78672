import { type Fraction, fraction, type Metre, type Tuplet } from '@stavelight/shared/score';
import type { Value } from '../read-page/reading';

/** Ticks in a whole note: divisible down to 128ths, in threes, fives and sevens. */
export const WHOLE = 128 * 3 * 5 * 7;

export function valueTicks({ denominator, dots }: Pick<Value, 'denominator' | 'dots'>, tuplet?: Tuplet): number {
  const plain = (WHOLE / denominator) * (2 - 0.5 ** dots);
  return tuplet ? (plain * tuplet.normal) / tuplet.actual : plain;
}

export const toFraction = (ticks: number): Fraction => fraction(ticks, WHOLE);

export const metreTicks = ({ beats, beatType }: Metre): number => (WHOLE * beats) / beatType;

/** Whether plain note values can add up to this length. */
export const isPlain = (ticks: number): boolean => ticks % (WHOLE / 128) === 0;
