import type { Tuplet } from '@stavelight/shared/score';
import type { Figure } from '../read-page/reading';
import { isPlain, valueTicks } from './ticks';

/** A tuplet that a voice has begun. */
export interface OpenTuplet {
  ratio: Tuplet;
  start: number;
  /** Where it ends, if its beam tells. Otherwise it ends as soon as it adds up. */
  end?: number;
}

export interface TupletChoice {
  tuplet?: OpenTuplet;
  cost: number;
}

const TRIPLET: Tuplet = { actual: 3, normal: 2 };
const MARKED: Record<number, Tuplet> = {
  2: { actual: 2, normal: 3 },
  3: TRIPLET,
  4: { actual: 4, normal: 3 },
  5: { actual: 5, normal: 4 },
  6: { actual: 6, normal: 4 },
  7: { actual: 7, normal: 4 },
  9: TRIPLET,
};
const COST = {
  /** The number may be a fingering. */
  markIgnored: 1.2,
  /** Engravers mark the first few triplets and then stop. */
  unmarkedBeam: 2.4,
  unmarkedOther: 6,
  afterTuplet: 0.3,
  brokenOff: 8,
};

/** The ways in which a figure may be part of a tuplet, given the one its voice was last in. */
export function tupletChoices(figure: Figure, onset: number, last: OpenTuplet | undefined): TupletChoice[] {
  if (last && isUnfinished(last, onset)) return [{ tuplet: last, cost: 0 }, { cost: COST.brokenOff }];
  const { beam, tupletMark } = figure;
  const written = beam?.map(({ values }) => valueTicks(values[0]!)) ?? [];
  const beamTicks = written.reduce((sum, ticks) => sum + ticks, 0);
  const begin = (ratio: Tuplet): OpenTuplet => {
    const length = (beamTicks * ratio.normal) / ratio.actual;
    const fillsBeam = beam && isPlain(length) && (ratio !== TRIPLET || beam.length <= 4);
    return { ratio, start: onset, ...(fillsBeam && { end: onset + length }) };
  };

  const marked = MARKED[tupletMark ?? 0];
  if (marked) return [{ tuplet: begin(marked), cost: 0 }, { cost: COST.markIgnored }];
  const isInThrees = beam !== undefined && beam.length % 3 === 0 && isPlain((2 * beamTicks) / 3);
  const continuesBeam = last !== undefined && figure.beamedFrom !== undefined;
  const cost =
    isInThrees || continuesBeam ? COST.unmarkedBeam : figure.beamedFrom ? COST.unmarkedOther + 1 : COST.unmarkedOther;
  return [{ cost: continuesBeam ? 1 : 0 }, { tuplet: begin(TRIPLET), cost: last ? cost * COST.afterTuplet : cost }];
}

export function isUnfinished({ start, end }: OpenTuplet, time: number): boolean {
  return end === undefined ? !isPlain(time - start) : time < end;
}
