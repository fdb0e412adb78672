import { useMusicNames } from '@stavelight/shared/notation';
import { placedAt, resolveOnce, type Score, type Spot, splitStaves } from '@stavelight/shared/score';
import { useDeferredValue, useMemo } from 'react';

/** Whose note the selection is, such as "Alto", in a score with several lines. It follows after the drawing. */
export function useLineName(latest: Score, selected: Spot | undefined): string | undefined {
  const names = useMusicNames();
  const score = useDeferredValue(latest);
  const spot = useDeferredValue(selected);
  const staves = useStaves(score);
  const lines = staves.flatMap((staff) => staff.lines);
  const own = staves.find(({ staff }) => staff.part === spot?.address.part && staff.staff === spot.address.staff);
  const placed = spot && placedAt(score, spot.address);
  if (!own || !placed || lines.length < 2) return undefined;
  const ids = placed.event.kind === 'note' ? own.linesOf(placed, spot.note) : [own.lines[spot.address.voice]?.id];
  return lines.flatMap((line) => (ids.includes(line.id) ? names.line(line, lines, score) : [])).join(' · ');
}

function useStaves(score: Score): ReturnType<typeof splitStaves> {
  return useMemo(() => splitStaves(resolveOnce(score)), [score]);
}
