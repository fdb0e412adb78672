import { useMusicNames } from '@stavelight/shared/notation';
import type { BarRange, Line, ResolvedScore } from '@stavelight/shared/score';
import { Select } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './rehearsal.module.css';

export interface Passage {
  lineId: string;
  bars: BarRange;
}

export interface PassagePickerProps {
  resolved: ResolvedScore;
  lines: Line[];
  passage: Passage;
  disabled: boolean;
  onChange: (passage: Passage) => void;
}

export function PassagePicker({ resolved, lines, passage, disabled, onChange }: PassagePickerProps): ReactElement {
  const { t } = useTranslation('training');
  const names = useMusicNames();
  const { lineId, bars } = passage;
  /** The two halves of a split bar share a number, and are offered once. `offset` is 1 for the end of a range. */
  const barOptions = (offset: 0 | 1, chosen: number): ReactElement[] =>
    resolved.bars.flatMap(({ number }, index) => {
      const value = index + offset;
      if (resolved.bars[value]?.bar.partial === 'split' && value !== chosen) return [];
      return (
        <option key={value} value={value}>
          {number === 0 ? t('sing-along.upbeat') : number}
        </option>
      );
    });
  const setBars = (from: number, to: number): void => onChange({ lineId, bars: { from, to } });

  return (
    <fieldset className={styles.passage} disabled={disabled} aria-label={t('sing-along.passage')}>
      <Select
        label={t('sing-along.part')}
        value={lineId}
        onChange={(event) => onChange({ bars, lineId: event.currentTarget.value })}
      >
        {lines.map((line) => (
          <option key={line.id} value={line.id}>
            {names.line(line, lines, resolved.score)}
          </option>
        ))}
      </Select>
      <Select
        label={t('sing-along.from')}
        value={bars.from}
        onChange={({ currentTarget: { value } }) => setBars(Number(value), Math.max(bars.to, Number(value) + 1))}
      >
        {barOptions(0, bars.from)}
      </Select>
      <Select
        label={t('sing-along.to')}
        value={bars.to}
        onChange={({ currentTarget: { value } }) => setBars(Math.min(bars.from, Number(value) - 1), Number(value))}
      >
        {barOptions(1, bars.to)}
      </Select>
    </fieldset>
  );
}
