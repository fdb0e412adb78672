import { type Player, usePosition } from '@stavelight/shared/notation';
import { playedBarAt } from '@stavelight/shared/score';
import { Slider } from '@stavelight/shared/ui';
import { type ReactElement, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { barText, clockText } from '../../common/labels';
import styles from './play-bar.module.css';

/** Moves by whole bars, in the order they are played. */
export function SeekBar({ player, speed }: { player: Player; speed: number }): ReactElement {
  const { t } = useTranslation('scanner');
  const { timeline } = player;
  const played = usePosition(
    player,
    useCallback((seconds) => playedBarAt(timeline, seconds), [timeline]),
  );
  const elapsed = usePosition(
    player,
    useCallback((seconds) => Math.floor(seconds / speed), [speed]),
  );
  const number = timeline.bars[played]?.number ?? 1;
  return (
    <div className={styles.seek}>
      <span className={styles.clock}>{clockText(elapsed)}</span>
      <Slider
        hideLabel
        label={t('viewer.position')}
        min={0}
        max={timeline.bars.length - 1}
        value={played}
        valueText={barText(t, number)}
        onChange={(index) => player.seekToPlayedBar(index)}
      />
      <span className={styles.clock}>{clockText(Math.round(timeline.durationSeconds / speed))}</span>
    </div>
  );
}
