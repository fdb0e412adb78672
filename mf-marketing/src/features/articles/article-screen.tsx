import { articlePath } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { useServerConfig } from '@stavelight/shared/runtime';
import { Empty, Failure, Loading, useLoad } from '@stavelight/shared/ui';
import { type ReactElement, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { findArticle } from './article-calls';
import { ArticlePage } from './article-page';
import { useArticleAddress } from './use-article-address';

export function ArticleScreen(): ReactElement {
  const { t, i18n } = useTranslation('marketing');
  const { type, slug } = useArticleAddress();
  const config = useServerConfig();
  const load = useLoad(useCallback(() => findArticle(slug, i18n.language), [slug, i18n.language]));

  if (load.status === 'loading') return <Loading />;
  if (load.status === 'failure') {
    return <Failure title={t('articles.failure')} text={failureText(t, load.error)} onRetry={load.retry} />;
  }
  if (!load.data)
    return <Empty title={t('articles.missing')} backTo={articlePath(type)} backLabel={t('articles.all')} />;
  return <ArticlePage article={load.data} config={config} />;
}
