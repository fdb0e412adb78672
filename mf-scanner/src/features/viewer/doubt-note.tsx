import { type Player, usePlayerState } from '@stavelight/shared/notation';
import { resolveScore, type Score } from '@stavelight/shared/score';
import { Button } from '@stavelight/shared/ui';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { doubtText } from '../../common/doubts';
import { barText } from '../../common/labels';
import styles from './play-bar.module.css';

interface DoubtNoteProps {
  score: Score;
  player: Player;
  doubtful: ReadonlySet<number>;
}

/** Says why the bar that the player rests on is marked. While playing it would only flicker past. */
export function DoubtNote({ score, player, doubtful }: DoubtNoteProps): ReactElement {
  const { t } = useTranslation('scanner');
  const resolved = useMemo(() => resolveScore(score), [score]);
  const current = usePlayerState(player).status === 'paused' ? player.timeline.bars[player.playedBar()] : undefined;
  const goToNext = (from: number): void =>
    player.seekToBar([...doubtful].find((bar) => bar > from) ?? Math.min(...doubtful));
  return (
    <div role="status" className={styles.doubt}>
      {current && doubtful.has(current.bar) && (
        <>
          <p>
            <strong>{barText(t, current.number)}</strong> {doubtText(t, resolved, current.bar)}
          </p>
          {doubtful.size > 1 && (
            <Button size="sm" aria-label={t('viewer.doubts.next-label')} onClick={() => goToNext(current.bar)}>
              {t('viewer.doubts.next')}
            </Button>
          )}
        </>
      )}
    </div>
  );
}
