import { Button, Spinner } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { LibraryState } from './library-store';
import styles from './list-end.module.css';

const LOAD_WITHIN = '10px';

/** Fetches the next page when it scrolls into view. */
export function ListEnd({
  more,
  lastWords,
  loadMore,
}: Pick<LibraryState, 'more' | 'loadMore'> & { lastWords: string }): ReactElement {
  const { t } = useTranslation('scanner');
  const end = useRef<HTMLDivElement>(null);

  // Watching anew after each page makes it fire again in a window that is still not full.
  useEffect(() => {
    if (more !== 'available' || !end.current) return undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) void loadMore();
      },
      { rootMargin: LOAD_WITHIN },
    );
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [more, loadMore]);

  return (
    <div ref={end} role="status" className={styles.end}>
      {more === 'loading' && (
        <>
          <Spinner /> {t('library.loading-more')}
        </>
      )}
      {more === 'failed' && (
        <>
          {t('library.more-failed')}
          <Button size="sm" onClick={() => void loadMore()}>
            {t('common:actions.retry')}
          </Button>
        </>
      )}
      {more === 'none' && lastWords}
    </div>
  );
}
