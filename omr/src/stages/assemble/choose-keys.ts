import { type Clef, keyAlter, pitchAtPosition } from '@stavelight/shared/theory';
import { sum } from '../../image/statistics';
import { cheapestPath, mean } from '../../numbers';
import type { KeySign } from '../read-page/reading';
import type { ClefAt, StaffBar } from './follow-clefs';

const FIFTHS = Array.from({ length: 15 }, (_, index) => index - 7).sort((a, b) => Math.abs(a) - Math.abs(b));
/** In misread accidentals. */
const COST = {
  missingSign: 0.8,
  changeAtLineStart: 1.1,
  changeAfterDoubleBar: 0.3,
  changeInLine: 0.9,
  unprintedChange: 50,
};
/** How much the other staves count. Enough to mend one misreading, too little to overrule a transposing instrument. */
const NEIGHBOUR_WEIGHT = 0.7;

/** The key of every bar of every staff. Each signature is read together with those above, below, before and after it. */
export function chooseKeys(lines: readonly (readonly StaffBar[])[], clefs: readonly (readonly ClefAt[])[]): number[][] {
  const signs = lines.map((line) => line.map(printedKey));
  const misfit = (slot: number, index: number, fifths: number): number | undefined => {
    const sign = signs[slot]![index];
    return sign && signatureMisfit(sign, clefs[slot]![index]!(sign.x), fifths);
  };

  return lines.map((line, slot) => {
    const costs = line.map((_, index) =>
      FIFTHS.map((fifths) => {
        const others = lines.flatMap((__, other) => (other === slot ? [] : (misfit(other, index, fifths) ?? [])));
        return (misfit(slot, index, fifths) ?? 0) + NEIGHBOUR_WEIGHT * Math.min(1.2, mean(others));
      }),
    );
    return cheapestPath(line.length, FIFTHS, (index, fifths, previous) => {
      const column = signs.flatMap((staffSigns) => staffSigns[index] ?? []);
      const cost = costs[index]![FIFTHS.indexOf(fifths)]!;
      if (previous === undefined || previous === fifths) return cost;
      const [before, bar] = [line[index - 1]!.bar, line[index]!.bar];
      const isAfterDoubleBar = before.reading.barline !== 'single';
      if (column.length === 0) return COST.unprintedChange;
      if (!column[0]!.isRestated)
        return (
          cost + COST.changeInLine * (isAfterDoubleBar ? 0.5 : 1) * (bar.system.staves.length / column.length) ** 2
        );
      // Lead sheets print the key once, so a bare clef alone does not cancel it.
      if (!isAfterDoubleBar && column.every(({ accidentals }) => accidentals.length === 0)) return COST.unprintedChange;
      return cost + (isAfterDoubleBar ? COST.changeAfterDoubleBar : COST.changeAtLineStart);
    });
  });
}

/** The last signature before a bar's first note. */
function printedKey({ bar, staff }: StaffBar): KeySign | undefined {
  const firstX = bar.rhythm.timed.find(({ figure }) => figure.staff === staff)?.figure.x ?? Infinity;
  return bar.reading.keys.findLast(
    (sign) =>
      sign.staff === staff && sign.x < firstX && (sign.isRestated || sign.accidentals.some(({ score }) => score > 0.5)),
  );
}

/** Signs that the key does not explain, and signs of the key that are not there. Naturals only cancel. */
function signatureMisfit({ accidentals }: KeySign, clef: Clef, fifths: number): number {
  const found = new Map<string, number>();
  let unexplained = 0;
  for (const { position, score, sharp, flat, natural } of accidentals) {
    const { step } = pitchAtPosition(clef, Math.round(position));
    const alter = keyAlter(fifths, step);
    const agreement = alter === 0 ? 0 : alter > 0 ? sharp : flat;
    found.set(step, Math.max(found.get(step) ?? 0, Math.min(1, 2 * score) * agreement));
    unexplained += score * Math.max(0, 1 - natural - agreement);
  }
  const byPlace = unexplained + COST.missingSign * (Math.abs(fifths) - sum([...found.values()]));
  // Counting alone still works where the clef was misread or an engraver placed the signs oddly.
  const [sharps, flats] = [
    sum(accidentals.map((sign) => sign.score * sign.sharp)),
    sum(accidentals.map((sign) => sign.score * sign.flat)),
  ];
  const byCount = Math.abs(sharps - Math.max(0, fifths)) + Math.abs(flats - Math.max(0, -fifths));
  return Math.min(byPlace, byCount + 0.5);
}
