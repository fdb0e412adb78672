import { type Player, usePlayerState } from '@stavelight/shared/notation';
import { Button, IconButton, Menu } from '@stavelight/shared/ui';
import { ArrowLeft, ArrowUpDown, Code, History, Image, Keyboard, Pause, Play, Redo2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { EditorStore } from './state/editor-store';
import type { Saving } from './state/use-save';
import styles from './toolbar.module.css';
import type { Actions } from './use-actions';

export interface Panes {
  page: boolean;
  text: boolean;
}

interface ToolbarProps {
  title: string;
  store: EditorStore;
  player: Player;
  actions: Actions;
  saving: Saving;
  hasPages: boolean;
  panes: Panes;
  onPanes: (panes: Panes) => void;
}

export function Toolbar({
  title,
  store,
  player,
  actions,
  saving,
  hasPages,
  panes,
  onPanes,
}: ToolbarProps): ReactElement {
  const { t } = useTranslation('scanner');
  const canUndo = useStore(store, ({ past }) => past.length > 0);
  const canRedo = useStore(store, ({ future }) => future.length > 0);
  const isPlaying = ['playing', 'preparing'].includes(usePlayerState(player).status);
  const toggle = (pane: keyof Panes) => (): void => onPanes({ ...panes, [pane]: !panes[pane] });
  const paneItem = { label: t(`editor.page.${panes.page ? 'hide' : 'show'}`), icon: Image, onSelect: toggle('page') };
  return (
    <header className={styles.toolbar}>
      <IconButton icon={ArrowLeft} label={t('editor.back')} onClick={actions.back} />
      <h1>{title}</h1>
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={t(`editor.${isPlaying ? 'pause' : 'play'}`)}
        className={styles.play}
        onClick={actions.togglePlay}
      />
      <IconButton icon={Undo2} label={t('editor.undo')} aria-disabled={!canUndo} onClick={actions.undo} />
      <IconButton icon={Redo2} label={t('editor.redo')} aria-disabled={!canRedo} onClick={actions.redo} />
      {hasPages && (
        <Button variant="ghost" icon={Image} className={styles.wide} aria-pressed={panes.page} onClick={toggle('page')}>
          {t('editor.page.title')}
        </Button>
      )}
      <Button variant="ghost" className={styles.abc} aria-pressed={panes.text} onClick={toggle('text')}>
        <Code aria-hidden className={styles.wide} />
        {t('editor.text.toggle')}
      </Button>
      <Menu
        label={t('editor.menu')}
        heading={title}
        items={[
          ...(hasPages ? [paneItem] : []),
          { label: t('editor.revisions.title'), icon: History, onSelect: () => actions.open('revisions') },
          { label: t('editor.transpose.title'), icon: ArrowUpDown, onSelect: () => actions.open('transpose') },
          { label: t('editor.keys.title'), icon: Keyboard, onSelect: () => actions.open('keys') },
        ]}
      />
      <Button
        variant="primary"
        size="sm"
        className={styles.save}
        aria-busy={saving.state.status === 'saving'}
        busy={saving.state.status === 'saving'}
        onClick={actions.save}
      >
        <span>{t('editor.save')}</span>
      </Button>
    </header>
  );
}
