import { clamp } from '@stavelight/shared/theory';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './pitch-history.module.css';
import { HISTORY_SECONDS, type Moment } from './use-tuner';

export interface PitchHistoryProps {
  history: Moment[];
  /** The top and bottom edge. */
  rangeCents: number;
  toleranceCents: number;
  nameOf: (midi: number) => string;
}

/** A shorter note would have its name run into the next one. */
const NAMED_SECONDS = 0.8;

/** The last seconds of pitch, running from right to left, each note against its own centre line. */
export function PitchHistory({ history, rangeCents, toleranceCents, nameOf }: PitchHistoryProps): ReactElement {
  const { t } = useTranslation('tools');
  const now = history.at(-1)?.time ?? 0;
  const xOf = (time: number): number => 100 * (1 - (now - time) / HISTORY_SECONDS);
  const starts = history.filter((moment, i) => i === 0 || moment.reading?.midi !== history[i - 1]?.reading?.midi);
  const line = history.map((moment, i) => {
    if (moment.cents === undefined) return '';
    const isJoined = history[i - 1]?.cents !== undefined && !starts.includes(moment);
    const y = -clamp(moment.cents, { min: -rangeCents, max: rangeCents });
    return `${isJoined ? 'L' : 'M'}${xOf(moment.time).toFixed(2)} ${y.toFixed(1)}`;
  });

  return (
    <div role="img" aria-label={t('tuner.history', { seconds: HISTORY_SECONDS })} className={styles.history}>
      <svg aria-hidden viewBox={`0 ${-1.05 * rangeCents} 100 ${2.1 * rangeCents}`} preserveAspectRatio="none">
        <rect y={-toleranceCents} width={100} height={2 * toleranceCents} className={styles.band} />
        <path d="M0 0H100" className={styles.centre} />
        <path d={line.join('')} className={styles.line} />
      </svg>
      {starts.map(
        ({ time, reading }, i) =>
          reading &&
          (starts[i + 1]?.time ?? now) - time > NAMED_SECONDS && (
            <span key={time} style={{ left: `${xOf(time)}%` }}>
              {nameOf(reading.midi)}
            </span>
          ),
      )}
    </div>
  );
}
