import { clockText } from '@stavelight/shared/i18n';
import { Button, IconButton } from '@stavelight/shared/ui';
import { Pause, Play, Repeat, SkipBack } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './player.module.css';
import { type Span, withEdgeAt } from './take';
import type { Looper } from './use-looper';

export function Transport({ looper }: { looper: Looper }): ReactElement {
  const { t } = useTranslation('tools');
  const { take, track, isPlaying } = looper;

  const edgeButton = (edge: keyof Span): ReactElement => (
    <div className={styles.edge}>
      <span>{clockText(take.loop[edge], 2)}</span>
      <Button
        size="sm"
        onClick={() =>
          looper.change({
            loop: withEdgeAt(take.loop, edge, looper.position(), track.seconds),
            // A passage that is marked by ear begins to repeat once it has its end.
            isLooping: edge === 'end' || take.isLooping,
          })
        }
      >
        {t(`looper.${edge}-here`)}
      </Button>
    </div>
  );

  return (
    <div className={styles.transport}>
      {edgeButton('start')}
      <div className={styles.buttons}>
        <IconButton icon={SkipBack} label={t('looper.restart')} onClick={() => looper.restart(take)} />
        <IconButton
          size="lg"
          variant="primary"
          icon={isPlaying ? Pause : Play}
          label={t(isPlaying ? 'pause' : 'play')}
          onClick={looper.toggle}
        />
        <IconButton
          icon={Repeat}
          label={t('looper.loop')}
          aria-pressed={take.isLooping}
          className={styles.toggle}
          onClick={() => looper.change({ isLooping: !take.isLooping })}
        />
      </div>
      {edgeButton('end')}
    </div>
  );
}
