import { germanNoteName, noteLabel, type Pitch } from '@stavelight/shared/theory';
import { Switch } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { isBoolean } from './checks';
import { remembered } from './remembered';

export interface NoteNames {
  isGerman: boolean;
  note(pitch: Pick<Pitch, 'step' | 'alter'>): string;
  /** With its octave. */
  pitch(pitch: Pitch): string;
}

const useNaming = remembered('note-names', { isGerman: false }, { isGerman: isBoolean });

export function useNoteNames(): NoteNames {
  const { isGerman } = useNaming();
  const note = isGerman ? germanNoteName : noteLabel;
  return { isGerman, note, pitch: (pitch) => `${note(pitch)}${pitch.octave}` };
}

export function GermanNamesSwitch(): ReactElement {
  const { t } = useTranslation('tools');
  return (
    <Switch
      label={t('german.label')}
      hint={t('german.hint')}
      checked={useNaming().isGerman}
      onChange={(isGerman) => useNaming.setState({ isGerman })}
    />
  );
}
