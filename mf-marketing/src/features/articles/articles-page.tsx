import { type ArticleSummary, type ArticleType, articlePath, type ConfigResponse } from '@stavelight/shared/contract';
import { classNames, Empty } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import page from '../../common/page.module.css';
import { PageTitle } from '../../common/page-title';
import { SiteFooter } from '../../common/site-footer';
import { ArticleDate } from './article-date';
import styles from './articles.module.css';

interface Props {
  type: ArticleType;
  articles: ArticleSummary[];
  config: ConfigResponse | undefined;
}

export function ArticlesPage({ type, articles, config }: Props): ReactElement {
  const { t } = useTranslation('marketing');
  return (
    <>
      <div className={page.page}>
        <PageTitle>{t(`articles.types.${type}`)}</PageTitle>
        {articles.length === 0 && <Empty headingLevel={2} title={t('articles.empty')} />}
        {articles.map(({ slug, language, title, description, thumbnail, created_at }) => (
          <article key={slug} lang={language} className={classNames(page.card, styles.teaser)}>
            {thumbnail && <img src={thumbnail} alt="" width={320} height={220} />}
            <div className={page.stack}>
              <ArticleDate date={created_at} />
              <h2>
                <Link to={articlePath(type, slug)}>{title}</Link>
              </h2>
              <p className={page.muted}>{description}</p>
            </div>
          </article>
        ))}
      </div>
      <SiteFooter config={config} />
    </>
  );
}
