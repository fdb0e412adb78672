import type { Part, Score, Staff, Voice } from '../model';

/** The most that common notation programs import; they silently drop what is beyond. */
export const MAX_VOICES = 4;
const MAX_STAVES = 4;

/** Moves surplus voices to a staff of their own, and surplus staves to a part of their own. */
export function fitLimits(score: Score): Score {
  const parts = score.parts.flatMap((part): Part[] => {
    const staves = part.staves.flatMap(splitStaff);
    return chunks(staves, MAX_STAVES).map((some) => ({ ...part, staves: some }));
  });
  return { ...score, parts };
}

function splitStaff(staff: Staff): Staff[] {
  if (staff.measures.every(({ voices }) => voices.length <= MAX_VOICES)) return [staff];
  const layers = staff.measures.map(({ voices }) =>
    chunks(voices.length > MAX_VOICES ? voices.filter(isPrinted) : voices, MAX_VOICES),
  );
  const count = layers.reduce((most, layer) => Math.max(most, layer.length), 1);
  return Array.from({ length: count }, (_, layer) => ({
    ...staff,
    measures: staff.measures.map((measure, bar) => ({ ...measure, voices: layers[bar]?.[layer] ?? [] })),
  }));
}

function isPrinted({ events }: Voice): boolean {
  return events.some((event) => event.kind !== 'gap');
}

function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
