import { paths, type SheetSummary, sheetPath } from '@stavelight/shared/contract';
import { flashGeneralFailure } from '@stavelight/shared/runtime';
import type { MenuItem } from '@stavelight/shared/ui';
import { BookOpen, Download, Flag, Pencil, Play, RotateCw, Share2, TextCursorInput, Trash2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useRescan } from '../../common/use-rescan';
import { DeleteDialog } from './delete-dialog';
import type { LibraryState } from './library-store';
import { RenameDialog } from './rename-dialog';

/** What the library borrows from other features. */
export interface Borrowed {
  exportMusicXml: (sheet: SheetSummary) => Promise<void>;
  ReportDialog: ComponentType<{ sheet: SheetSummary; onSent: () => void; onClose: () => void }>;
  ShareDialog: ComponentType<{ sheet: SheetSummary; onChange: () => void; onClose: () => void }>;
}

type DialogName = 'share' | 'rename' | 'report' | 'delete';

/** The menu of a row, and the dialogs that it opens. */
export function useRowActions(
  { exportMusicXml, ReportDialog, ShareDialog }: Borrowed,
  { reload, remove }: LibraryState,
): { actionsFor: (sheet: SheetSummary) => MenuItem[]; dialogs: ReactNode } {
  const { t } = useTranslation('scanner');
  const navigate = useNavigate();
  const rescan = useRescan();
  const [open, setOpen] = useState<{ name: DialogName; sheet: SheetSummary }>();

  function actionsFor(sheet: SheetSummary): MenuItem[] {
    const { id, state, origin } = sheet;
    const isReady = state === 'Completed' && sheet.has_notation;
    const item = (name: string, icon: MenuItem['icon'], act: () => unknown): MenuItem => {
      return { label: t(`library.menu.${name}`), icon, destructive: name === 'delete', onSelect: () => void act() };
    };
    const dialogItem = (name: DialogName, icon: MenuItem['icon']): MenuItem =>
      item(name, icon, () => setOpen({ name, sheet }));
    return [
      isReady
        ? item('play', Play, () => navigate(sheetPath(id), { state: { play: true } }))
        : item('open', BookOpen, () => navigate(sheetPath(id))),
      isReady && item('edit', Pencil, () => navigate(sheetPath(id, paths.editor))),
      isReady && dialogItem('share', Share2),
      dialogItem('rename', TextCursorInput),
      isReady && item('export', Download, () => exportMusicXml(sheet).catch(flashGeneralFailure)),
      origin === 'scan' &&
        (state === 'Completed' || state === 'Failed') &&
        item('rescan', RotateCw, () => rescan.start(id)),
      state !== 'InProgress' && dialogItem('report', Flag),
      dialogItem('delete', Trash2),
    ].filter((action) => action !== false);
  }

  const refresh = (): void => void reload();
  const onClose = (): void => setOpen(undefined);
  const dialogs = (
    <>
      {rescan.dialog}
      {open?.name === 'share' && <ShareDialog sheet={open.sheet} onChange={refresh} onClose={onClose} />}
      {open?.name === 'rename' && <RenameDialog sheet={open.sheet} onSaved={refresh} onClose={onClose} />}
      {open?.name === 'report' && <ReportDialog sheet={open.sheet} onSent={refresh} onClose={onClose} />}
      {open?.name === 'delete' && (
        <DeleteDialog sheet={open.sheet} onDeleted={() => void remove(open.sheet.id)} onClose={onClose} />
      )}
    </>
  );
  return { actionsFor, dialogs };
}
