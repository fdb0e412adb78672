import { useMusicNames } from '@stavelight/shared/notation';
import { resolveOnce, type Score, type Spot } from '@stavelight/shared/score';
import { Button, IconButton } from '@stavelight/shared/ui';
import { Check, ChevronRight, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { doubtText } from '../../../common/doubts';
import type { Actions } from '../use-actions';
import { describeSpot } from './describe-spot';
import styles from './status-line.module.css';
import { useLineName } from './use-line-name';

interface StatusLineProps {
  score: Score;
  spot: Spot | undefined;
  markedBars: ReadonlySet<number>;
  actions: Actions;
}

/** Says what is selected and why its bar is marked. Its height never changes, so no button moves under a finger. */
export function StatusLine({ score, spot, markedBars, actions }: StatusLineProps): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const names = useMusicNames();
  const resolved = resolveOnce(score);
  const bar = spot?.address.bar ?? -1;
  const isMarked = markedBars.has(bar);
  const line = useLineName(score, spot);
  const count = markedBars.size;
  const note = actions.hint ? t(actions.hint) : isMarked ? doubtText(t, resolved, bar) : undefined;
  return (
    <div className={styles.line}>
      <div role="status" aria-label={t('editor.spot.title')} className={styles.words}>
        {spot ? (
          <p>
            <strong>{names.bar(resolved.bars[bar]?.number ?? 1)}</strong> {describeSpot(t, score, spot, i18n.language)}
          </p>
        ) : (
          <p>
            <strong>{t('editor.hints.start')}</strong>
          </p>
        )}
        <p className={note ? styles.note : styles.detail}>
          {note ?? (spot ? line : count > 0 && t('editor.doubts.left', { count }))}
        </p>
      </div>
      {isMarked && (
        <IconButton
          variant="secondary"
          size="sm"
          icon={Check}
          className={styles.confirm}
          label={t('editor.commands.looks-right')}
          onClick={() => {
            actions.run('looks-right');
            actions.nextDoubt(1);
          }}
        />
      )}
      {count > 0 && (
        <Button
          size="sm"
          icon={TriangleAlert}
          className={styles.next}
          aria-label={t('editor.doubts.next', { count })}
          title={t('editor.doubts.next', { count })}
          onClick={() => actions.nextDoubt(1)}
        >
          <span>{t('editor.doubts.to-check')}</span>
          {count}
          <ChevronRight aria-hidden />
        </Button>
      )}
    </div>
  );
}
