import { mean } from '../../numbers';
import { type Found, ofKind } from '../detect-symbols/symbol';
import type { Staff } from '../find-staves/staff';
import type { PreparedPage } from '../prepare-page';
import { attachAccidentals } from './attach-accidentals';
import { attachMarks } from './attach-marks';
import { barlinesOf } from './barlines';
import { findFigures } from './figures';
import { findArcs } from './find-arcs';
import { findStems } from './find-stems';
import { describeStaves, groupSystems } from './group-systems';
import { markOctaveLines } from './octave-lines';
import { nearestStaff, placeHeads } from './place-heads';
import type { SystemReading } from './reading';
import { isOpening, readClefs, type StaffSymbols } from './signatures';
import { splitBars } from './split-bars';
import { shareTremolos } from './tremolos';
import { unpitchedKind } from './unpitched';

/** Signs further than this from every staff's middle line belong to none. */
const MAX_SIGN_SPACES = 11;

/** Puts the detected symbols together into systems, bars, chords and signatures. */
export function readPage(page: PreparedPage, symbols: readonly Found[]): SystemReading[] {
  const { ink, staves, staffSpacePx } = page;
  const symbolsOf = new Map<Staff | undefined, Found[]>(staves.map((staff) => [staff, []]));
  for (const symbol of symbols) symbolsOf.get(nearestStaff(staves, symbol, MAX_SIGN_SPACES))?.push(symbol);
  const member = (staff: Staff, index = 0): StaffSymbols => ({ staff, index, symbols: symbolsOf.get(staff) ?? [] });
  const heads = placeHeads(symbols, page);
  attachAccidentals(heads, symbols, staffSpacePx);
  const stems = findStems(heads, symbols, ink, staffSpacePx);
  const clues = new Map(
    staves.map((staff) => {
      const opensWithBassClef = readClefs(member(staff), ink).some(
        ({ clef, isOpening }) => isOpening && clef.sign === 'F',
      );
      return [staff, { barlines: barlinesOf(member(staff), stems, ink), opensWithBassClef }];
    }),
  );

  const unpitched = new Map(staves.map((staff) => [staff, unpitchedKind(member(staff), ink)]));
  const skipped = [...new Set([...unpitched.values(), page.hasTablature ? ('tablature' as const) : undefined])].filter(
    (kind) => kind !== undefined,
  );

  const systems = groupSystems(staves, clues, ink).flatMap((all) => {
    const system = all.filter((staff) => !unpitched.get(staff));
    if (system.length === 0) return [];
    const members = system.map(member);
    const figures = findFigures(stems, symbols, system, staves);
    findArcs(figures, system, ink);
    shareTremolos(figures, staffSpacePx, ink);
    for (const staff of members) attachMarks(staff, figures);
    const bars = splitBars(
      members,
      system.flatMap((staff) => clues.get(staff)!.barlines),
      figures,
      page,
    );
    // Empty staves are manuscript paper, or lines that only look like a staff.
    if (!bars.some((bar) => bar.figures.length > 0 || bar.count > 1)) return [];
    return [{ page: page.number, staffSpacePx, staves: describeStaves(system, ink), bars, skipped }];
  });
  markOctaveLines(systems, symbols, ink);
  return systems;
}

/** How clearly the staves open with a clef, from 0 to 1. Upside down, they open with a bar line. */
export function uprightness({ staves }: PreparedPage, symbols: readonly Found[]): number {
  const clefs = ofKind(symbols, 'clef');
  return mean(
    staves.map((staff) =>
      Math.max(
        0,
        ...clefs
          .filter((clef) => isOpening(staff, clef.x) && nearestStaff([staff], clef, 2.5))
          .map(({ score }) => score),
      ),
    ),
  );
}
