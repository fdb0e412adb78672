import { isApiError } from '@stavelight/shared/contract';
import type { Score } from '@stavelight/shared/score';
import { Button, classNames, IconButton, Spinner } from '@stavelight/shared/ui';
import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './original-page.module.css';
import { layOutPage, nearestScannedBar, scannedPages } from './page-layout';
import { PageView } from './page-view';
import { usePagePicture } from './use-page-picture';

export interface OriginalPageProps {
  sheetId: string;
  score: Score;
  /** The index of the bar to show. */
  bar: number;
  /** The staff to keep in view, counted over all parts, when the whole system does not fit. */
  staff?: number;
  /** A bar was tapped on the page, or is the first of a page that was turned to. */
  onPickBar: (bar: number, staff?: number) => void;
  className?: string;
}

const ZOOMS = [0.45, 0.7, 1, 1.5, 2.2];

/** The owner's photo or PDF page, following a bar. It fills its container, and is nothing for a score with no scan. */
export function OriginalPage({
  sheetId,
  score,
  bar,
  staff,
  onPickBar,
  className,
}: OriginalPageProps): ReactElement | null {
  const { t } = useTranslation('scanner');
  const [zoom, setZoom] = useState(ZOOMS.indexOf(1));
  const pages = useMemo(() => scannedPages(score), [score]);
  const shownBar = nearestScannedBar(score, bar);
  const page = score.bars[shownBar]?.boxes?.[0]?.page;
  if (page === undefined) return null;

  const [before, after] = [-1, 1].map((offset) => pages[pages.indexOf(page) + offset]);
  const turnTo = (number: number | undefined): void => {
    const first = score.bars.findIndex(({ boxes }) => boxes?.[0]?.page === number);
    if (number !== undefined && first >= 0) onPickBar(first);
  };
  const zoomBy = (step: number): void => setZoom(ZOOMS[zoom + step] === undefined ? zoom : zoom + step);
  return (
    <section aria-label={t('editor.page.title')} className={classNames(styles.original, className)}>
      <LoadedPage
        {...{ sheetId, score, page, staff, onPickBar }}
        lastPage={pages.at(-1) ?? page}
        bar={shownBar}
        isExact={shownBar === bar}
        zoom={ZOOMS[zoom] ?? 1}
      />
      <div className={styles.controls}>
        {pages.length > 1 && (
          <div className={styles.pages}>
            <IconButton
              size="sm"
              icon={ChevronLeft}
              label={t('editor.page.previous')}
              aria-disabled={before === undefined}
              onClick={() => turnTo(before)}
            />
            <span>{t('editor.page.number', { page })}</span>
            <IconButton
              size="sm"
              icon={ChevronRight}
              label={t('editor.page.next')}
              aria-disabled={after === undefined}
              onClick={() => turnTo(after)}
            />
          </div>
        )}
        <IconButton
          size="sm"
          icon={ZoomOut}
          label={t('editor.page.zoom-out')}
          aria-disabled={zoom === 0}
          onClick={() => zoomBy(-1)}
        />
        <IconButton
          size="sm"
          icon={ZoomIn}
          label={t('editor.page.zoom-in')}
          aria-disabled={zoom === ZOOMS.length - 1}
          onClick={() => zoomBy(1)}
        />
      </div>
    </section>
  );
}

interface LoadedPageProps extends OriginalPageProps {
  page: number;
  lastPage: number;
  isExact: boolean;
  zoom: number;
}

function LoadedPage({ sheetId, score, page, lastPage, ...view }: LoadedPageProps): ReactElement {
  const { t } = useTranslation('scanner');
  const load = usePagePicture(sheetId, page, lastPage);
  const layout = useMemo(() => layOutPage(score, page), [score, page]);
  if (load.status === 'data') {
    return <PageView {...view} {...{ score, layout }} picture={load.data} label={t('editor.page.picture', { page })} />;
  }
  return (
    <div role="status" className={styles.state}>
      {load.status === 'loading' && <Spinner />}
      <p>{t(load.status === 'loading' ? 'editor.page.loading' : 'editor.page.failure', { page })}</p>
      {load.status === 'failure' && isApiError(load.error) && load.error.code === 'network' && (
        <p>{t('editor.page.offline')}</p>
      )}
      {load.status === 'failure' && (
        <Button size="sm" onClick={load.retry}>
          {t('common:actions.retry')}
        </Button>
      )}
    </div>
  );
}
