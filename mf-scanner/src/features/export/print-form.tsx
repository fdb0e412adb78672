import { useMusicNames } from '@stavelight/shared/notation';
import { findLines, type Score } from '@stavelight/shared/score';
import { Select, Switch, TranspositionStepper } from '@stavelight/shared/ui';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { openingKey } from '../../common/labels';
import type { PrintOptions } from '../../common/print-options';
import styles from './pdf-export-screen.module.css';

/** In points. */
export const PAPERS = { a4: { width: 595, height: 842 }, letter: { width: 612, height: 792 } };
export const ZOOMS = { small: 0.82, medium: 1, large: 1.25 };

export interface PrintChoices extends PrintOptions {
  paper: keyof typeof PAPERS;
  size: keyof typeof ZOOMS;
  /** The index of the only part to print. */
  part?: number;
}

interface PrintFormProps {
  score: Score;
  choices: PrintChoices;
  onChange: (changes: Partial<PrintChoices>) => void;
}

export function PrintForm({ score, choices, onChange }: PrintFormProps): ReactElement {
  const { t } = useTranslation('scanner');
  const names = useMusicNames();
  const lines = useMemo(() => findLines(score), [score]);
  const select = (name: 'paper' | 'size', values: object): ReactElement => (
    <Select
      label={t(`viewer.print.${name}`)}
      value={choices[name]}
      onChange={({ target }) => onChange({ [name]: target.value })}
    >
      {Object.keys(values).map((value) => (
        <option key={value} value={value}>
          {t(`viewer.print.${name}s.${value}`)}
        </option>
      ))}
    </Select>
  );
  return (
    <>
      <TranspositionStepper
        value={choices.transposition}
        keyName={names.key(openingKey(score, choices.transposition), choices.german)}
        onChange={(transposition) => onChange({ transposition })}
      />
      <div className={styles.pair}>
        {select('paper', PAPERS)}
        {select('size', ZOOMS)}
      </div>
      {score.parts.length > 1 && (
        <Select
          label={t('viewer.print.part')}
          value={choices.part ?? ''}
          onChange={({ target: { value } }) => onChange({ part: value === '' ? undefined : Number(value) })}
        >
          <option value="">{t('viewer.print.all-parts')}</option>
          {score.parts.map((_, part) => (
            <option key={part} value={part}>
              {names.part(score, part, lines)}
            </option>
          ))}
        </Select>
      )}
      <Switch
        label={t('viewer.switches.toneNames')}
        checked={choices.toneNames}
        onChange={(toneNames) => onChange({ toneNames })}
      />
    </>
  );
}
