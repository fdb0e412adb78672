import { useMusicNames, usePlayerState } from '@stavelight/shared/notation';
import { resolveScore } from '@stavelight/shared/score';
import { Button, ButtonLink } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { doubtText } from '../../../common/doubts';
import { editorPath } from '../editor-path';
import type { Rehearsal } from '../use-rehearsal';
import styles from './play-bar.module.css';

interface DoubtNoteProps {
  rehearsal: Rehearsal;
  doubtful: ReadonlySet<number>;
  canFix: boolean;
}

/** Says why the bar that the player rests on is marked. While playing it would only flicker past. */
export function DoubtNote({ rehearsal, doubtful, canFix }: DoubtNoteProps): ReactElement {
  const { t } = useTranslation('scanner');
  const names = useMusicNames();
  const { sheetId, score, player, settings } = rehearsal;
  const current = usePlayerState(player).status === 'paused' ? player.timeline.bars[player.playedBar()] : undefined;
  // The player cannot rest beyond its loop.
  const reachable = [...doubtful].filter((bar) => bar < (settings.loop?.to ?? Infinity));
  const goToNext = (from: number): void =>
    player.seekToBar(reachable.find((bar) => bar > from) ?? Math.min(...reachable));
  return (
    <div role="status" className={styles.doubt}>
      {current && doubtful.has(current.bar) && (
        <>
          <p>
            <strong>{names.bar(current.number)}</strong> {doubtText(t, resolveScore(score), current.bar)}
          </p>
          {canFix && (
            <ButtonLink size="sm" to={editorPath(sheetId, current.bar)}>
              {t('viewer.doubts.fix')}
            </ButtonLink>
          )}
          {reachable.length > 1 && (
            <Button size="sm" aria-label={t('viewer.doubts.next-label')} onClick={() => goToNext(current.bar)}>
              {t('viewer.doubts.next')}
            </Button>
          )}
        </>
      )}
    </div>
  );
}
