import { clamp, type Pitch, STEPS } from '@stavelight/shared/theory';
import { Choice } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNoteNames } from '../note-names';
import { wholeNumbers } from '../pick';
import { Row } from '../tool-page';

export const MIDDLE_C: Pitch = { step: 'C', alter: 0, octave: 4 };

const OCTAVES = { min: 3, max: 5 };
const ACCIDENTALS = [
  { value: -1, label: '♭', id: 'flat' },
  { value: 0, label: '♮', id: 'natural' },
  { value: 1, label: '♯', id: 'sharp' },
];

export function RootPicker({ root, onChange }: { root: Pitch; onChange: (root: Pitch) => void }): ReactElement {
  const { t } = useTranslation('tools');
  const names = useNoteNames();
  return (
    <>
      <Choice
        label={t('calculator.root')}
        options={STEPS.map((step) => ({ value: step, label: names.note({ step, alter: 0 }) }))}
        value={root.step}
        onChange={(step) => onChange({ ...root, step })}
      />
      <Row>
        <Choice
          label={t('calculator.accidental')}
          options={ACCIDENTALS.map(({ id, ...option }) => ({ ...option, spoken: t(`calculator.${id}`) }))}
          value={root.alter}
          onChange={(alter) => onChange({ ...root, alter })}
        />
        <Choice
          label={t('calculator.octave')}
          options={wholeNumbers(OCTAVES).map((value) => ({ value, label: String(value) }))}
          value={root.octave}
          onChange={(octave) => onChange({ ...root, octave })}
        />
      </Row>
    </>
  );
}

/** The same note in an octave that the picker offers. */
export function pickable(root: Pitch): Pitch {
  return { ...root, octave: clamp(root.octave, OCTAVES) };
}
