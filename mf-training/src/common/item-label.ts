import { DEGREES, type EarTopic, itemName, PITCH_CLASSES } from '@stavelight/shared/contract';
import { parsePitch } from '@stavelight/shared/theory';
import type { TFunction } from 'i18next';
import { noteText } from './note-names';

/** Names what a question asks. A degree gets its sol-fa syllable, which is what most singers know it by. */
export function itemLabel(t: TFunction, topic: EarTopic, item: string): string {
  if (topic === 'pitches' && PITCH_CLASSES.some((known) => known === item)) return noteText(parsePitch(`${item}4`));
  const name = itemName(topic, item);
  const degree = topic === 'pitches' ? DEGREES.findIndex((known) => known === item) : -1;
  if (degree >= 0) return t('training:items.degree', { name, syllable: t(`training:items.sol-fa.${degree}`) });
  return t(`training:items.${topic}.${item}`, { defaultValue: name });
}
