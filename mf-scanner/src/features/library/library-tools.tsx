import { LIMITS } from '@stavelight/shared/contract';
import { Field, Select } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type Filter, SORTS } from './filter';
import styles from './library-screen.module.css';
import { useFilter } from './use-filter';

export function LibraryTools(): ReactElement {
  const { t } = useTranslation('scanner');
  const { search, sort } = useFilter();
  return (
    <search className={styles.tools}>
      <Field
        type="search"
        label={t('library.search.label')}
        placeholder={t('library.search.placeholder')}
        autoComplete="off"
        maxLength={LIMITS.maxTitleLength}
        value={search}
        onChange={(event) => useFilter.setState({ search: event.currentTarget.value })}
      />
      <Select
        label={t('library.sort.label')}
        value={sort}
        onChange={(event) => useFilter.setState({ sort: event.currentTarget.value as Filter['sort'] })}
      >
        {SORTS.map((name) => (
          <option key={name} value={name}>
            {t(`library.sort.${name}`)}
          </option>
        ))}
      </Select>
    </search>
  );
}
