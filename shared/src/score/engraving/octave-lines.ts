import { compare } from '../fraction';
import type { PlacedEvent, ResolvedMeasure } from '../resolve';

export interface OctaveLine {
  octaves: number;
  events: PlacedEvent[];
}

/** The runs of notes under an octave line on one staff. Where voices disagree, the upper one decides. */
export function findOctaveLines(measures: ResolvedMeasure[]): OctaveLine[] {
  const lines: OctaveLine[] = [];
  let open: OctaveLine | undefined;
  for (const { voices } of measures) {
    const notes = voices
      .flat()
      .filter(({ event }) => event.kind === 'note')
      .sort((a, b) => compare(a.onset, b.onset));
    notes.forEach((placed, index) => {
      const before = notes[index - 1];
      if (!before || compare(before.onset, placed.onset) !== 0) {
        const octaves = (placed.event.kind === 'note' && placed.event.ottava) || 0;
        if (octaves !== (open?.octaves ?? 0)) {
          open = octaves === 0 ? undefined : { octaves, events: [] };
          if (open) lines.push(open);
        }
      }
      open?.events.push(placed);
    });
  }
  return lines;
}
