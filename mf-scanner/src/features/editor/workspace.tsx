import type { Sheet } from '@stavelight/shared/contract';
import { StaffView } from '@stavelight/shared/notation';
import type { Score } from '@stavelight/shared/score';
import { classNames, Loading } from '@stavelight/shared/ui';
import { lazy, type ReactElement, Suspense, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { doubtfulBars } from '../../common/doubts';
import { OriginalPage } from '../../common/original/original-page';
import { scannedPages } from '../../common/original/page-layout';
import { EditorDialog } from './dialogs/editor-dialog';
import { Notices } from './notices';
import { Palette } from './pointing/palette';
import { StatusLine } from './pointing/status-line';
import { useKeys } from './pointing/use-keys';
import type { Draft } from './state/drafts';
import { openEditor } from './state/open-editor';
import { useSave } from './state/use-save';
import { isBroken } from './state/version';
import { Toolbar } from './toolbar';
import { useActions } from './use-actions';
import { useNotationPane } from './use-notation-pane';
import { useSound } from './use-sound';
import styles from './workspace.module.css';

const AbcPane = lazy(async () => ({ default: (await import('./text/abc-pane')).AbcPane }));

/** A finger needs larger notes than a mouse to tell the heads of a chord apart. */
const DISPLAY = { zoom: matchMedia('(pointer: coarse)').matches ? 1.12 : 1 };

interface WorkspaceProps {
  sheet: Sheet;
  score: Score;
  draft: Draft | undefined;
  startBar: number | undefined;
}

export function Workspace({ sheet, score: saved, draft, startBar }: WorkspaceProps): ReactElement {
  const { t } = useTranslation('scanner');
  const [{ store, isResumed }] = useState(() => openEditor({ ...sheet, score: saved }, draft, startBar));
  const present = useStore(store, (state) => state.present);
  const { score, spot } = present;
  const saving = useSave(store, sheet, draft);
  const sound = useSound(store);
  const actions = useActions(store, sound, saving);
  useKeys(actions);

  const hasPages = useMemo(() => scannedPages(score).length > 0, [score]);
  const [panes, setPanes] = useState({ page: true, text: isBroken(present) });
  if (saving.state.status === 'broken' && !panes.text) setPanes({ ...panes, text: true });
  const showsPage = panes.page && hasPages;
  const markedBars = useMemo(() => doubtfulBars(score), [score]);

  const notation = useNotationPane();

  return (
    <div className={classNames(styles.workspace, panes.text && styles.withText)}>
      <Toolbar
        {...{ store, actions, saving, panes, hasPages }}
        title={sheet.title}
        player={sound.player}
        onPanes={setPanes}
      />
      <Notices
        {...{ store, saving }}
        resumedAtMs={isResumed ? draft?.changedAtMs : undefined}
        onDiscard={() => actions.open('leave')}
      />
      <div className={styles.panes}>
        {showsPage && (
          <div className={styles.page}>
            <OriginalPage
              sheetId={sheet.id}
              score={score}
              bar={sound.playingBar ?? spot?.address.bar ?? 0}
              staff={actions.staffIndex}
              onPickBar={actions.pickBar}
            />
          </div>
        )}
        <section ref={notation} tabIndex={0} aria-label={t('editor.notation')} className={styles.notation}>
          <StaffView
            {...{ score, markedBars }}
            player={sound.player}
            display={DISPLAY}
            selected={spot}
            onTapNote={actions.pick}
          />
        </section>
        {panes.text && (
          <div className={styles.text}>
            <Suspense fallback={<Loading />}>
              <AbcPane store={store} onSave={() => saving.save()} />
            </Suspense>
          </div>
        )}
      </div>
      <div className={styles.tools}>
        <StatusLine {...{ score, spot, actions, markedBars }} />
        <Palette {...{ score, spot, actions }} />
      </div>
      <EditorDialog {...{ store, actions, saving }} sheetId={sheet.id} original={saved} />
    </div>
  );
}
