import { type Clef, sameClef } from '@stavelight/shared/theory';
import { cheapest, cheapestPath } from '../../numbers';
import type { StaffReading, SystemReading } from '../read-page/reading';

/** The score's staves, and for each system which of them its own staves are. */
export interface Layout {
  staves: StaffReading[];
  slots: Map<SystemReading, number[]>;
}

/** Systems leave out staves that rest. The fullest system shows them all; the others are matched to it by clef, brace and size. */
export function matchStaves(systems: readonly SystemReading[]): Layout {
  const count = Math.max(...systems.map(({ staves }) => staves.length));
  const full = systems.filter(({ staves }) => staves.length === count);
  const staves = full[0]!.staves.map(({ lines, name }): StaffReading => ({ lines, name }));
  for (let index = 0; index + 1 < count; index++) {
    const votes = full.filter((system) => system.staves[index]!.brace === 'upper').length;
    if (!staves[index]!.brace && votes >= full.length / 3)
      [staves[index]!.brace, staves[index + 1]!.brace] = ['upper', 'lower'];
  }

  const slots = new Map<SystemReading, number[]>();
  for (const system of systems) {
    const model = cheapest(full, (other) => Math.abs(systems.indexOf(other) - systems.indexOf(system)))!;
    const path = cheapestPath(system.staves.length, [...staves.keys()], (index, slot, previous) => {
      if (slot <= (previous ?? -1)) return Infinity;
      const own = system.staves[index]!;
      const [clef, expected] = [openingClef(system, index), openingClef(model, slot)];
      const clefCost = clef && expected && !sameClef(clef, expected) ? (staves[slot]!.brace ? 1 : 3) : 0;
      return (
        clefCost +
        (own.brace === staves[slot]!.brace ? 0 : 2) +
        10 * Math.abs(own.lines.space / staves[slot]!.lines.space - 1) +
        0.01 * slot
      );
    });
    slots.set(system, path);
  }
  return { staves, slots };
}

function openingClef({ bars }: SystemReading, staff: number): Clef | undefined {
  const sign = bars[0]?.clefs.find((clef) => clef.staff === staff);
  return sign && { ...sign.clef, octave: sign.octaveDown > 0.5 ? -1 : 0 };
}
