import { haveSameNotes, pairMeasures } from './compare';
import type { StaffMeasures } from './notes';

/** For each bar of the result: whether any staff's notes differ from the truth's paired measure, or have none. */
export function findWrongBars(truth: StaffMeasures[], result: StaffMeasures[]): boolean[] {
  const partners = new Map(pairMeasures(truth, result).map(([t, r]) => [r, t]));
  return (result[0] ?? []).map((_, bar) =>
    result.some((staff) => {
      const measure = staff[bar]!;
      const partner = partners.get(measure);
      return partner ? !haveSameNotes(partner, measure) : measure.notes.length > 0;
    }),
  );
}
