import { germanNoteName, noteLabel, type Pitch } from '@stavelight/shared/theory';
import { Switch } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { isBoolean } from './checks';
import { remembered } from './remembered';

export interface NoteNames {
  /** The page is in German, where no other names are offered. */
  isGerman: boolean;
  /** German names were asked for on a page in another language, which then gives German terms beside its own. */
  addsGerman: boolean;
  note(pitch: Pick<Pitch, 'step' | 'alter'>): string;
  /** With its octave. */
  pitch(pitch: Pitch): string;
}

const useNaming = remembered('note-names', { isGerman: false }, { isGerman: isBoolean });

export function useNoteNames(): NoteNames {
  const isGerman = useTranslation().i18n.language === 'de';
  const addsGerman = useNaming().isGerman && !isGerman;
  const note = isGerman || addsGerman ? germanNoteName : noteLabel;
  return { isGerman, addsGerman, note, pitch: (pitch) => `${note(pitch)}${pitch.octave}` };
}

export function GermanNamesSwitch(): ReactElement | null {
  const { t } = useTranslation('tools');
  const names = useNoteNames();
  if (names.isGerman) return null;
  return (
    <Switch
      label={t('german.label')}
      hint={t('german.hint')}
      checked={names.addsGerman}
      onChange={(isGerman) => useNaming.setState({ isGerman })}
    />
  );
}
