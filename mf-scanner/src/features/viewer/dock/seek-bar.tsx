import { clockText } from '@stavelight/shared/i18n';
import { useMusicNames, usePlayerState, usePosition } from '@stavelight/shared/notation';
import { playedBarAt } from '@stavelight/shared/score';
import { Slider } from '@stavelight/shared/ui';
import { type ReactElement, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rehearsal } from '../use-rehearsal';
import styles from './play-bar.module.css';

/** Moves by whole bars, in the order they are played. */
export function SeekBar({ rehearsal: { player, timeline, playback } }: { rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  const names = useMusicNames();
  const { speed, pass } = usePlayerState(player);
  const played = usePosition(
    player,
    useCallback((seconds) => playedBarAt(timeline, seconds), [timeline]),
  );
  const elapsed = usePosition(
    player,
    useCallback((seconds) => Math.floor(seconds / speed), [speed]),
  );
  return (
    <div className={styles.seek}>
      <span className={styles.clock}>{clockText(elapsed)}</span>
      <Slider
        hideLabel
        label={t('viewer.position')}
        min={0}
        max={timeline.bars.length - 1}
        value={played}
        valueText={names.bar(timeline.bars[played]?.number ?? 1)}
        onChange={(index) => player.seekToPlayedBar(index)}
      />
      <span className={styles.clock}>
        {playback.rounds
          ? t('viewer.rounds.progress', { round: pass + 1, count: playback.rounds.length })
          : clockText(Math.round(timeline.durationSeconds / speed))}
      </span>
    </div>
  );
}
