import { i18n } from '@stavelight/shared/runtime';
import { noteLabelIn, type Pitch, pitchLabelIn } from '@stavelight/shared/theory';

/** In the language in use. Call it while rendering a component that `useTranslation` keeps up to date. */
export function noteText(note: Pick<Pitch, 'step' | 'alter'>): string {
  return noteLabelIn(note, i18n.language);
}

/** The same, with its octave. */
export function pitchText(pitch: Pitch): string {
  return pitchLabelIn(pitch, i18n.language);
}
