import { failureText } from '@stavelight/shared/i18n';
import { useServerConfig } from '@stavelight/shared/runtime';
import { Failure, Loading, useLoad } from '@stavelight/shared/ui';
import { type ReactElement, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { listArticles } from './article-calls';
import { ArticlesPage } from './articles-page';
import { useArticleAddress } from './use-article-address';

export function ArticlesScreen(): ReactElement {
  const { t, i18n } = useTranslation('marketing');
  const { type } = useArticleAddress();
  const config = useServerConfig();
  const load = useLoad(useCallback(() => listArticles(type, i18n.language), [type, i18n.language]));

  if (load.status === 'loading') return <Loading />;
  if (load.status === 'failure') {
    return <Failure title={t('articles.list-failure')} text={failureText(t, load.error)} onRetry={load.retry} />;
  }
  return <ArticlesPage type={type} articles={load.data} config={config} />;
}
