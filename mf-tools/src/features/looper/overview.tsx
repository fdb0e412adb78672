import { clockText } from '@stavelight/shared/i18n';
import { clamp } from '@stavelight/shared/theory';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { between } from './take';
import styles from './timeline.module.css';
import { keyedSeconds, useDrag } from './use-drag';
import { type Looper, usePlayhead } from './use-looper';
import { Waveform } from './waveform';

const STEPS = { small: 1, large: 10 };

/** The whole recording. A tap goes there, and a drag marks a new loop. */
export function Overview({ looper }: { looper: Looper }): ReactElement {
  const { t } = useTranslation('tools');
  const { track, take } = looper;
  const { seconds } = track;
  const position = usePlayhead(looper);
  const view = { start: 0, end: seconds };
  const inTrack = (at: number): number => clamp(at, { min: 0, max: seconds });

  const drag = useDrag(view, (from) => ({
    onMove: (to) => looper.change({ loop: between(inTrack(from), inTrack(to), seconds), isLooping: true }),
    onEnd: (isTap) => isTap && looper.seek(inTrack(from)),
  }));

  return (
    <div>
      <div
        role="slider"
        tabIndex={0}
        aria-label={t('looper.position')}
        aria-valuemin={0}
        aria-valuemax={Math.floor(seconds)}
        aria-valuenow={Math.floor(position)}
        aria-valuetext={t('looper.position-text', { position: clockText(position), duration: clockText(seconds) })}
        className={styles.overview}
        onKeyDown={(event) => {
          const to = keyedSeconds(event, position, seconds, STEPS);
          if (to !== undefined) looper.seek(to);
        }}
        {...drag}
      >
        <Waveform {...{ track, view, position }} loop={take.loop} isLooping={take.isLooping} />
      </div>
      <p className={styles.caption}>
        <span>{clockText(position)}</span>
        <span>{t('looper.overview-hint')}</span>
        <span>{clockText(seconds)}</span>
      </p>
    </div>
  );
}
