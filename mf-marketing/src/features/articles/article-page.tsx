import { type Article, articlePath, type ConfigResponse } from '@stavelight/shared/contract';
import { ButtonLink } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../../common/page.module.css';
import { SiteFooter } from '../../common/site-footer';
import { usePageMeta } from '../../common/use-page-meta';
import { ArticleDate } from './article-date';
import styles from './articles.module.css';
import { Prose } from './prose';

export function ArticlePage({
  article,
  config,
}: {
  article: Article;
  config: ConfigResponse | undefined;
}): ReactElement {
  const { t } = useTranslation('marketing');
  const { type, title, description, keywords, thumbnail, video, content, created_at } = article;
  usePageMeta({ title, description, keywords: keywords.join(', ') });
  return (
    <>
      <article lang={article.language} className={page.page}>
        <div className={page.stack}>
          <ArticleDate date={created_at} />
          <h1>{title}</h1>
          <p className={styles.lead}>{description}</p>
        </div>
        {video ? (
          // oxlint-disable-next-line jsx-a11y/media-has-caption -- the article is the video's text
          <video controls preload="metadata" src={video} poster={thumbnail ?? undefined} className={styles.video} />
        ) : (
          thumbnail && <img src={thumbnail} alt="" className={styles.picture} />
        )}
        <Prose markdown={content} />
        <div className={page.actions}>
          <ButtonLink to={articlePath(type)}>{t('articles.all')}</ButtonLink>
        </div>
      </article>
      <SiteFooter config={config} />
    </>
  );
}
