import { placedAt, type Score, type Spot, shapeOf, toNumber } from '@stavelight/shared/score';
import { pitchLabelIn } from '@stavelight/shared/theory';
import type { TFunction } from 'i18next';
import { LENGTH_COMMANDS } from './commands';

/** The selection in a musician's words, such as "F♯4, dotted quarter, tied, “Ky-”". */
export function describeSpot(t: TFunction, score: Score, { address, note }: Spot, language = 'en'): string {
  const placed = placedAt(score, address);
  if (!placed || placed.event.kind === 'gap') return t('editor.spot.empty');
  if (placed.fillsBar) return t('editor.spot.whole-bar');
  const { event } = placed;
  const { base, dots } = shapeOf(placed);
  const plain = t(`editor.spot.lengths.${LENGTH_COMMANDS.get(toNumber(base)) ?? 'shortest'}`);
  const length = dots > 0 ? t(`editor.spot.${dots === 1 ? 'dotted' : 'double-dotted'}`, { length: plain }) : plain;
  const tuplet = event.tuplet && t(`editor.spot.${event.tuplet.actual === 3 ? 'triplet' : 'tuplet'}`);
  if (event.kind === 'rest') return [t('editor.spot.rest', { length }), tuplet].filter(Boolean).join(', ');

  const pitch = event.notes[note]?.pitch;
  const [lyric] = event.lyrics ?? [];
  return [
    pitch && pitchLabelIn(pitch, language),
    length,
    tuplet,
    placed.tiedTo.has(note) && t('editor.spot.tied'),
    lyric && t('editor.spot.syllable', { text: lyric.text + (lyric.hyphen ? '-' : '') }),
  ]
    .filter(Boolean)
    .join(', ');
}
