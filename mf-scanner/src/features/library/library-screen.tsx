import { failureText } from '@stavelight/shared/i18n';
import { openOverlay, useOverlays } from '@stavelight/shared/runtime';
import { Button, classNames, Empty, Failure, Page, useFileDrop } from '@stavelight/shared/ui';
import { Camera, SearchX, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ImportButton } from '../../common/import-button';
import { DeviceBanner, LibraryAppBanner, SaleBanner } from './banners';
import styles from './library-screen.module.css';
import { LibraryTools } from './library-tools';
import { ListEnd } from './list-end';
import { SheetTable, SkeletonTable } from './sheet-table';
import { clearSearch, useFilter } from './use-filter';
import { type Borrowed, useRowActions } from './use-row-actions';
import { useShownLibrary } from './use-shown-library';

function upload(files?: File[]): void {
  openOverlay('scanner/upload', { files });
}

export function LibraryScreen(borrowed: Borrowed): ReactElement {
  const { t } = useTranslation('scanner');
  const library = useShownLibrary();
  const { status, error, sheets, more, reload, loadMore, isOffline } = library;
  const { actionsFor, dialogs } = useRowActions(borrowed, library);
  const covered = useOverlays(({ overlays }) => overlays.length > 0);
  const dragging = useFileDrop(covered ? undefined : upload);
  const isTyping = useFilter(({ search }) => search !== '');
  // What the rows in view were found by. The search field may be ahead of it.
  const search = library.filter.search.trim();
  const isEmpty = status === 'data' && sheets.length === 0;

  return (
    <Page
      title={t('library.title')}
      className={classNames(styles.screen, dragging && styles.dragging)}
      actions={
        <>
          <ImportButton onFiles={upload}>{t('upload.import')}</ImportButton>
          <Button variant="primary" icon={Camera} className={styles.wide} onClick={() => upload()}>
            {t('common:actions.scan')}
          </Button>
        </>
      }
    >
      {library.isFromDevice ? (
        <DeviceBanner onRetry={() => void reload()} />
      ) : (
        <>
          <SaleBanner />
          <LibraryAppBanner />
        </>
      )}
      {(sheets.length > 1 || isTyping || search) && <LibraryTools />}

      {status === 'loading' && <SkeletonTable />}
      {status === 'failure' && (
        <Failure
          headingLevel={2}
          icon={isOffline ? WifiOff : undefined}
          title={t(isOffline ? 'common:no-connection.title' : 'library.failure')}
          text={isOffline ? t('common:no-connection.text') : failureText(t, error)}
          onRetry={() => void reload()}
        />
      )}
      {isEmpty && !search && (
        <Empty headingLevel={2} title={t('library.empty.title')} text={t('library.empty.text')}>
          <Button data-scan-button variant="primary" size="lg" icon={Camera} onClick={() => upload()}>
            {t('library.empty.action')}
          </Button>
        </Empty>
      )}
      {isEmpty && search && (
        <Empty
          headingLevel={2}
          icon={SearchX}
          title={t('library.search.none')}
          text={t('library.search.none-text', { search })}
        >
          <Button onClick={clearSearch}>{t('library.search.clear')}</Button>
        </Empty>
      )}
      {sheets.length > 0 && (
        <>
          <SheetTable sheets={sheets} actionsFor={actionsFor} />
          <ListEnd
            more={more}
            loadMore={loadMore}
            lastWords={
              library.isFromDevice && !search
                ? ''
                : t(search ? 'library.search.found' : 'library.end', { count: sheets.length })
            }
          />
        </>
      )}
      {dialogs}
    </Page>
  );
}
