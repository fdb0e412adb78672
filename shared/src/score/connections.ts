import { toMidi } from '../theory';
import { add, equals, ZERO } from './fraction';
import type { PlacedEvent, ResolvedBar, ResolvedMeasure, ResolvedStaff } from './resolve';

/** Finds the far end of each tie on a staff: the same sound, starting just as the tied note ends. */
export function linkTies(measures: ResolvedMeasure[], bars: ResolvedBar[]): void {
  measures.forEach((measure, bar) => {
    const tied = measure.voices.flatMap((events) =>
      events.filter(({ event }) => event.kind === 'note' && event.notes.some(({ tie }) => tie)),
    );
    const crossesBarLine = (from: PlacedEvent): boolean =>
      equals(add(from.onset, from.duration), bars[bar]?.length ?? ZERO);
    // Ties within a voice go first, so that a unison in another voice cannot take their note.
    for (const ownVoice of [true, false]) {
      for (const from of tied) {
        const [voices, onset] = crossesBarLine(from)
          ? [measures[bar + 1]?.voices ?? [], ZERO]
          : [measure.voices, add(from.onset, from.duration)];
        const followers = ownVoice ? (voices[from.address.voice] ?? []) : voices.flat();
        for (const to of followers) if (equals(to.onset, onset)) tieTogether(from, to);
      }
    }
  });
}

function tieTogether(from: PlacedEvent, to: PlacedEvent): void {
  if (from.event.kind !== 'note' || to.event.kind !== 'note') return;
  const targets = to.event.notes;
  from.event.notes.forEach(({ pitch, tie }, index) => {
    if (!tie || from.tiedTo.has(index)) return;
    const target = targets.findIndex((note, i) => toMidi(note.pitch) === toMidi(pitch) && !to.tiedFrom.has(i));
    if (target < 0) return;
    from.tiedTo = new Map(from.tiedTo).set(index, to);
    to.tiedFrom = new Map(to.tiedFrom).set(target, from);
  });
}

/** Pairs slur starts and ends within each voice. Those without a partner are left out. */
export function linkSlurs(staves: ResolvedStaff[]): void {
  let nextId = 1;
  for (const { measures } of staves) {
    const openByVoice: PlacedEvent[][] = [];
    for (const placed of measures.flatMap(({ voices }) => voices.flatMap((events) => events.filter(hasSlur)))) {
      if (placed.event.kind !== 'note') continue;
      const open = openByVoice[placed.address.voice] ?? [];
      openByVoice[placed.address.voice] = open;
      for (const start of open.splice(Math.max(0, open.length - (placed.event.slurEnds ?? 0)))) {
        start.slurStarts = [...start.slurStarts, nextId];
        placed.slurEnds = [...placed.slurEnds, nextId++];
      }
      for (let i = 0; i < (placed.event.slurStarts ?? 0); i++) open.push(placed);
    }
  }
}

function hasSlur({ event }: PlacedEvent): boolean {
  return event.kind === 'note' && Boolean(event.slurStarts || event.slurEnds);
}
