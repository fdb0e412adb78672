import { clockText } from '@stavelight/shared/i18n';
import { Alert } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SavedList } from '../../common/saved-list';
import { useSpaceBar } from '../../common/use-space-bar';
import { DownloadButton } from './download-button';
import { type NamedLoop, recall, remember, useFileMemories } from './file-memory';
import { LoopEditor } from './loop-editor';
import { LONG_MINUTES } from './open-track';
import { Overview } from './overview';
import styles from './player.module.css';
import { shiftText, TakeControls } from './take-controls';
import type { Track } from './track';
import { Transport } from './transport';
import { useLooper } from './use-looper';

export interface PlayerProps {
  name: string;
  track: Track;
  /** Whether the space bar starts and stops this player. */
  hasKeys: boolean;
}

export function Player({ name, track, hasKeys }: PlayerProps): ReactElement {
  const { t } = useTranslation('tools');
  const looper = useLooper(track);
  const { take } = looper;
  const loops = useFileMemories(({ files }) => recall(files, track.key)?.loops);
  useSpaceBar(() => hasKeys && looper.toggle());

  const describe = ({ loop, speedPercent, semitones }: NamedLoop): string =>
    [
      `${clockText(loop.start)}–${clockText(loop.end)}`,
      t('percent', { percent: speedPercent }),
      ...(semitones === 0 ? [] : [shiftText(t, semitones)]),
    ].join(' · ');

  return (
    <>
      {Math.floor(track.seconds) > 60 * LONG_MINUTES && (
        <Alert tone="warning">{t('looper.long', { minutes: LONG_MINUTES })}</Alert>
      )}
      <Overview looper={looper} />
      <LoopEditor looper={looper} />
      <Transport looper={looper} />
      <div className={styles.columns}>
        <TakeControls looper={looper} />
        <div className={styles.column}>
          <SavedList<NamedLoop>
            label={t('looper.loops.name')}
            placeholder={t('looper.loops.placeholder')}
            items={loops ?? []}
            current={take}
            describe={describe}
            onOpen={looper.restart}
            onChange={(next) => remember(track.key, take, next)}
          />
          <DownloadButton {...{ looper, name }} />
        </div>
      </div>
    </>
  );
}
