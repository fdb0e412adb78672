import type { Sheet } from '@stavelight/shared/contract';
import { Player, StaffView } from '@stavelight/shared/notation';
import { output } from '@stavelight/shared/runtime';
import { type Score, toTimeline, transpose } from '@stavelight/shared/score';
import { Switch } from '@stavelight/shared/ui';
import { type CSSProperties, type ReactElement, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { doubtfulBars } from '../../common/doubts';
import { keyText } from '../../common/labels';
import { useShortcuts } from '../../common/use-shortcuts';
import { DoubtNote } from './doubt-note';
import { ExportMenu } from './export-menu';
import { PlayBar } from './play-bar';
import { SheetNotices } from './sheet-notices';
import styles from './sheet-viewer.module.css';
import { toPlayback, writtenSettings } from './view-settings';

/** Give it a new `key` for a new score: the player and the settings last as long as the component. */
export function SheetViewer({ sheet, score: loaded }: { sheet: Sheet; score: Score }): ReactElement {
  const { t } = useTranslation('scanner');
  const [{ score, player, written }] = useState(() => {
    const timeline = toTimeline(loaded);
    const settings = writtenSettings(loaded, timeline);
    return { score: loaded, written: settings, player: new Player(output, timeline, toPlayback(settings, timeline)) };
  });
  const [settings, setSettings] = useState(written);
  const [playBarHeight, setPlayBarHeight] = useState(0);
  const [showsDoubts, setShowsDoubts] = useState(true);
  const doubtful = useMemo(() => doubtfulBars(score), [score]);
  const playback = useMemo(() => toPlayback(settings, player.timeline), [settings, player]);
  useEffect(() => player.configure(playback), [player, playback]);
  useEffect(() => () => player.dispose(), [player]);
  useShortcuts(player);

  // The slider and the sound answer at once; the notation follows when there is time to draw it.
  const transposition = useDeferredValue(settings.transposition);
  const shown = useMemo(() => transpose(score, transposition), [score, transposition]);
  const key = keyText(t, shown);
  const facts = [
    score.composer,
    key,
    t('viewer.bar-count', { count: score.bars.filter(({ partial }) => !partial).length }),
  ];

  return (
    <div className={styles.viewer} style={{ '--covered-below': `${playBarHeight}px` } as CSSProperties}>
      <div className={styles.page}>
        <header className={styles.header}>
          <div className={styles.titles}>
            <h1>{sheet.title}</h1>
            <p className={styles.facts}>
              {facts.filter(Boolean).map((fact) => (
                <span key={fact}>{fact}</span>
              ))}
            </p>
          </div>
          <ExportMenu {...{ sheet, score, playback }} timeline={player.timeline} />
        </header>
        {sheet.description && <p className={styles.description}>{sheet.description}</p>}
        <SheetNotices sheet={sheet} />
        {doubtful.size > 0 && (
          <div className={styles.doubts}>
            <Switch
              label={t('viewer.doubts.switch', { count: doubtful.size })}
              hint={t('viewer.doubts.hint')}
              checked={showsDoubts}
              onChange={setShowsDoubts}
            />
          </div>
        )}
        <section className={styles.paper} aria-label={t('viewer.notation')}>
          <StaffView score={shown} player={player} markedBars={showsDoubts ? doubtful : undefined} />
        </section>
        <p className={styles.hint}>
          {t('viewer.hint')} <span className={styles.keys}>{t('viewer.keys-hint')}</span>
        </p>
      </div>
      <PlayBar {...{ player, settings, written }} keyName={key} onChange={setSettings} onResize={setPlayBarHeight}>
        {showsDoubts && doubtful.size > 0 && <DoubtNote {...{ score, player, doubtful }} />}
      </PlayBar>
    </div>
  );
}
