import {
  ARTICLE_TYPES,
  type Article,
  articlePath,
  type ConfigResponse,
  type HelpTab,
  paths,
  TOPIC_PATHS,
} from '@stavelight/shared/contract';
import { Empty } from '@stavelight/shared/ui';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { SiteFooter } from '../common/site-footer';
import { ArticlePage } from '../features/articles/article-page';
import { ArticlesPage } from '../features/articles/articles-page';
import { HelpPage } from '../features/help/help-page';
import { LandingPage } from '../features/landing/landing-page';
import { LegalPage } from '../features/legal/legal-page';
import { topicMeta } from '../features/topics/topic-meta';
import { TopicPage } from '../features/topics/topic-page';

export interface PublicPage {
  /** Undefined for the page that stands for any missing one. */
  path: string | undefined;
  title: string;
  description: string;
  keywords?: string;
  /** What the structured data says that the page is about. */
  subject?: 'product' | Article;
  /** As in the shell's route table. */
  bars: 'top' | 'logo';
  hasBackArrow?: boolean;
  content: ReactElement;
}

interface Sources {
  t: TFunction;
  config: ConfigResponse;
  articles: Article[];
  tab: HelpTab | undefined;
}

export function publicPages({ t, config, articles, tab = 'scanner' }: Sources): PublicPage[] {
  const titled = (title: string): string => `${title} · ${t('common:product')}`;
  const landing = {
    title: t('site.landing.title'),
    description: t('site.landing.description'),
    subject: 'product',
    content: <LandingPage config={config} />,
  } as const;
  const legal = { terms: paths.termsOfService, privacy: paths.privacyPolicy };

  return [
    { ...landing, path: paths.home, bars: 'top' },
    { ...landing, path: paths.scannerLanding, bars: 'logo' },
    ...TOPIC_PATHS.map(
      (path): PublicPage => ({
        ...topicMeta(t, path),
        title: titled(topicMeta(t, path).title),
        path,
        bars: 'logo',
        content: <TopicPage path={path} config={config} />,
      }),
    ),
    {
      path: paths.help,
      title: titled(t('help.title')),
      description: t('site.descriptions.help'),
      bars: 'top',
      hasBackArrow: true,
      content: <HelpPage config={config} tab={tab} onTab={() => undefined} />,
    },
    ...(['terms', 'privacy'] as const).map(
      (name): PublicPage => ({
        path: legal[name],
        title: titled(t(`legal.${name}.title`)),
        description: t(`legal.${name}.summary`),
        bars: 'logo',
        hasBackArrow: true,
        content: <LegalPage name={name} config={config} />,
      }),
    ),
    ...ARTICLE_TYPES.map(
      (type): PublicPage => ({
        path: articlePath(type),
        title: titled(t(`articles.types.${type}`)),
        description: t(`site.descriptions.${type}`),
        bars: 'top',
        hasBackArrow: true,
        content: (
          <ArticlesPage type={type} articles={articles.filter((article) => article.type === type)} config={config} />
        ),
      }),
    ),
    ...articles.map(
      (article): PublicPage => ({
        path: articlePath(article.type, article.slug),
        title: titled(article.title),
        description: article.description,
        keywords: article.keywords.join(', '),
        subject: article,
        bars: 'top',
        hasBackArrow: true,
        content: <ArticlePage article={article} config={config} />,
      }),
    ),
  ];
}

export function missingPage(t: TFunction, config: ConfigResponse): PublicPage {
  const [title, description] = [t('site.missing.title'), t('site.missing.text')];
  return {
    path: undefined,
    title,
    description,
    bars: 'top',
    content: (
      <>
        <Empty title={title} text={description} backTo={paths.scannerLanding} backLabel={t('site.missing.action')} />
        <SiteFooter config={config} />
      </>
    ),
  };
}
