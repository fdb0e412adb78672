import { type SheetSummary, sheetPath } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { flashGeneralFailure, openOverlay, useOverlays, useSession } from '@stavelight/shared/runtime';
import { Alert, Button, classNames, Empty, Failure, type MenuItem, useFileDrop } from '@stavelight/shared/ui';
import { BookOpen, Download, Flag, Plus, RotateCw, ScanLine, Trash2 } from 'lucide-react';
import { type ComponentType, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useRescan } from '../../common/use-rescan';
import { DeleteDialog } from './delete-dialog';
import styles from './library-screen.module.css';
import { ListEnd } from './list-end';
import { SheetTable, SkeletonTable } from './sheet-table';
import { useLibrary } from './use-library';

/** What the library borrows from other features. */
interface Props {
  exportMusicXml: (sheet: SheetSummary) => Promise<void>;
  ReportDialog: ComponentType<{ sheet: SheetSummary; onSent: () => void; onClose: () => void }>;
}

function upload(files?: File[]): void {
  openOverlay('scanner/upload', { files });
}

export function LibraryScreen({ exportMusicXml, ReportDialog }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  const navigate = useNavigate();
  const { status, error, sheets, more, reload, loadMore, remove } = useLibrary();
  const scansLeft = useSession(({ user }) => user?.remaining_sheet_scans);
  const rescan = useRescan();
  const [reporting, setReporting] = useState<SheetSummary>();
  const [deleting, setDeleting] = useState<SheetSummary>();
  const covered = useOverlays(({ overlays }) => overlays.length > 0);
  const dragging = useFileDrop(covered ? undefined : upload);

  function actionsFor(sheet: SheetSummary): MenuItem[] {
    const { id, state, has_notation } = sheet;
    const items: (MenuItem | false)[] = [
      { label: t('library.menu.open'), icon: BookOpen, onSelect: () => void navigate(sheetPath(id)) },
      state === 'Completed' &&
        has_notation && {
          label: t('library.menu.export'),
          icon: Download,
          onSelect: () => void exportMusicXml(sheet).catch(flashGeneralFailure),
        },
      (state === 'Completed' || state === 'Failed') && {
        label: t('scan.again'),
        icon: RotateCw,
        onSelect: () => void rescan.start(id),
      },
      state !== 'InProgress' && { label: t('library.menu.report'), icon: Flag, onSelect: () => setReporting(sheet) },
      { label: t('library.menu.delete'), icon: Trash2, destructive: true, onSelect: () => setDeleting(sheet) },
    ];
    return items.filter((item) => item !== false);
  }

  return (
    <div className={classNames(styles.screen, dragging && styles.dragging)}>
      <div className={styles.header}>
        <h1>{t('library.title')}</h1>
        <Button variant="primary" icon={Plus} className={styles.upload} onClick={() => upload()}>
          {t('common:actions.scan')}
        </Button>
      </div>
      {typeof scansLeft === 'number' && (
        <Alert tone={scansLeft > 0 ? 'info' : 'warning'} icon={ScanLine}>
          {t('library.scans-left', { count: scansLeft })}
        </Alert>
      )}

      {status === 'loading' && <SkeletonTable />}
      {status === 'failure' && (
        <Failure
          headingLevel={2}
          title={t('library.failure')}
          text={failureText(t, error)}
          onRetry={() => void reload()}
        />
      )}
      {status === 'data' && sheets.length === 0 && (
        <Empty headingLevel={2} title={t('library.empty.title')} text={t('library.empty.text')}>
          <Button variant="primary" size="lg" icon={ScanLine} onClick={() => upload()}>
            {t('library.empty.action')}
          </Button>
        </Empty>
      )}
      {sheets.length > 0 && (
        <>
          <SheetTable sheets={sheets} actionsFor={actionsFor} />
          <ListEnd more={more} count={sheets.length} loadMore={loadMore} />
        </>
      )}

      {rescan.dialog}
      {reporting && (
        <ReportDialog sheet={reporting} onSent={() => void reload()} onClose={() => setReporting(undefined)} />
      )}
      {deleting && (
        <DeleteDialog
          sheet={deleting}
          onDeleted={() => void remove(deleting.id)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </div>
  );
}
