import { paths, sheetPath } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { Button, ButtonLink, Empty, Failure, Field, Loading, Page, useLoad } from '@stavelight/shared/ui';
import { ChevronRight, FileMusic, SearchX } from 'lucide-react';
import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listPlayableSheets } from '../../common/list-playable-sheets';
import styles from './sheet-chooser.module.css';

const TYPING_PAUSE_MS = 250;

export function SheetChooser(): ReactElement {
  const { t } = useTranslation('training');
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Page narrow title={t('sing-along.title')} lead={t('sing-along.intro')}>
      <Field
        type="search"
        maxLength={100}
        label={t('sing-along.search')}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
      />
      <SheetPage key={search} page={1} search={search} />
    </Page>
  );
}

/** One page of the library, followed by the next once it is asked for. */
function SheetPage({ page, search }: { page: number; search: string }): ReactElement {
  const { t } = useTranslation('training');
  const [showsNext, setShowsNext] = useState(false);
  const load = useLoad(useCallback(() => listPlayableSheets(page, search), [page, search]));

  if (load.status === 'loading') return <Loading />;
  if (load.status === 'failure') {
    return (
      <Failure
        headingLevel={2}
        title={t('sing-along.list-failure')}
        text={failureText(t, load.error)}
        onRetry={load.retry}
      />
    );
  }
  const { sheets, hasMore } = load.data;
  if (page === 1 && sheets.length === 0 && !hasMore) {
    if (search) return <Empty headingLevel={2} icon={SearchX} title={t('sing-along.no-match')} />;
    return (
      <Empty headingLevel={2} title={t('sing-along.no-sheets.title')} text={t('sing-along.no-sheets.text')}>
        <ButtonLink variant="primary" to={paths.scanner}>
          {t('sing-along.no-sheets.scan')}
        </ButtonLink>
      </Empty>
    );
  }
  return (
    <>
      <ul className={styles.sheets}>
        {sheets.map(({ id, title }) => (
          <li key={id}>
            <Link to={sheetPath(id, paths.singAlong)}>
              <FileMusic aria-hidden />
              <span>{title}</span>
              <ChevronRight aria-hidden />
            </Link>
          </li>
        ))}
      </ul>
      {hasMore &&
        (showsNext ? (
          <SheetPage page={page + 1} search={search} />
        ) : (
          <Button onClick={() => setShowsNext(true)}>{t('sing-along.more')}</Button>
        ))}
    </>
  );
}
