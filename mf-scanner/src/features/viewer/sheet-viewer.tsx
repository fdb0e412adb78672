import type { Sheet } from '@stavelight/shared/contract';
import { usePlayerState } from '@stavelight/shared/notation';
import type { Score } from '@stavelight/shared/score';
import { classNames } from '@stavelight/shared/ui';
import { type CSSProperties, type ReactElement, useMemo, useState } from 'react';
import { doubtfulBars } from '../../common/doubts';
import { scannedPages } from '../../common/original/page-layout';
import { useShortcuts } from '../../common/use-shortcuts';
import { DoubtNote } from './dock/doubt-note';
import { type Panel, PlayBar } from './dock/play-bar';
import { InfoBar } from './info-bar';
import { LayoutHint } from './layout-hint';
import { OfflineNote } from './offline-note';
import { OriginalPane } from './original-pane';
import { ScorePaper } from './score-paper';
import { SheetFooter } from './sheet-footer';
import { SheetHeader } from './sheet-header';
import { SheetNotices } from './sheet-notices';
import styles from './sheet-viewer.module.css';
import type { ViewerSlots } from './slots';
import { useArrival } from './use-arrival';
import { usePlayedTime } from './use-played-time';
import { useRehearsal } from './use-rehearsal';

interface SheetViewerProps {
  sheet: Sheet;
  score: Score;
  slots: ViewerSlots;
}

/** Give it a new `key` for a new score: the player lasts as long as the component. */
export function SheetViewer({ sheet: loaded, score: loadedScore, slots }: SheetViewerProps): ReactElement {
  const [changed, setChanged] = useState<{ from: Sheet; sheet: Sheet }>();
  const sheet = changed?.from === loaded ? changed.sheet : loaded;
  const rehearsal = useRehearsal(sheet.id, loadedScore);
  const { score, player, settings } = rehearsal;
  const [panel, setPanel] = useState<Panel>();
  const [dockHeight, setDockHeight] = useState(0);
  const [showsInfo, setShowsInfo] = useState(false);
  const [isCrowded, setCrowded] = useState(false);
  const doubtful = useMemo(() => doubtfulBars(score), [score]);
  const isPlaying = ['playing', 'preparing'].includes(usePlayerState(player).status);
  useShortcuts(player);
  usePlayedTime(player, sheet.id);
  useArrival(player);

  const hasOriginal = sheet.is_owner && sheet.files.length > 0 && scannedPages(score).length > 0;
  const showsOriginal = hasOriginal && settings.showsOriginal;
  const markedBars = settings.showsDoubts && doubtful.size > 0 ? doubtful : undefined;
  return (
    <div className={styles.viewer} style={{ '--covered-below': `${dockHeight}px` } as CSSProperties}>
      <div
        className={classNames(
          styles.page,
          showsOriginal && styles.withOriginal,
          showsInfo && styles.withInfo,
          isPlaying && styles.playing,
        )}
      >
        <SheetHeader
          {...{ sheet, rehearsal, slots, hasOriginal, showsInfo }}
          onShowInfo={setShowsInfo}
          onChange={(next) => setChanged({ from: loaded, sheet: next })}
        />
        {showsInfo && <InfoBar {...{ sheet, rehearsal }} />}
        {showsOriginal && <OriginalPane rehearsal={rehearsal} />}
        <div className={styles.music}>
          <SheetNotices {...{ sheet, rehearsal, doubtful }} />
          <ScorePaper {...{ sheet, rehearsal, markedBars }} picksLoop={panel === 'loop'} onCrowded={setCrowded} />
          {!panel && <LayoutHint {...{ rehearsal, isCrowded }} />}
          <OfflineNote rehearsal={rehearsal} />
          <SheetFooter {...{ sheet, slots }} />
        </div>
      </div>
      <PlayBar {...{ rehearsal, panel }} onPanel={setPanel} onResize={setDockHeight}>
        {markedBars && !panel && <DoubtNote rehearsal={rehearsal} doubtful={markedBars} canFix={sheet.is_owner} />}
      </PlayBar>
    </div>
  );
}
