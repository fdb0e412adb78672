import { type ConfigResponse, LANGUAGES, type Language } from '@stavelight/shared/contract';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SOCIAL_CARD_SIZE, socialCard } from '../common/social-card';
import type { Addresses } from './addresses';
import type { PublicPage } from './public-pages';
import { structuredData } from './structured-data';

const OPEN_GRAPH_LOCALES: Record<Language, string> = { en: 'en_GB', de: 'de_DE' };

interface Props {
  page: PublicPage;
  language: Language;
  /** Of the site. */
  url: string;
  addresses: Addresses;
  config: ConfigResponse;
}

/** What search engines and link previews read. */
export function PageHead({ page, language, url, addresses, config }: Props): ReactElement {
  const { t } = useTranslation('common');
  const { path, title, description, keywords, subject } = page;
  const summary = (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
    </>
  );
  if (path === undefined) {
    return (
      <>
        {summary}
        <meta name="robots" content="noindex" />
      </>
    );
  }

  const urlIn = (wanted: Language): string => url + addresses.page(path, wanted);
  const image = url + socialCard(path, language);
  const data = structuredData({ page, language, url: urlIn(language), image, product: t('product'), config });
  return (
    <>
      {summary}
      {keywords && <meta name="keywords" content={keywords} />}
      <link rel="canonical" href={urlIn(language)} />
      {LANGUAGES.map((other) => (
        <link key={other} rel="alternate" hrefLang={other} href={urlIn(other)} />
      ))}
      <link rel="alternate" hrefLang="x-default" href={urlIn('en')} />
      <meta property="og:type" content={typeof subject === 'object' ? 'article' : 'website'} />
      <meta property="og:site_name" content={t('product')} />
      <meta property="og:locale" content={OPEN_GRAPH_LOCALES[language]} />
      <meta property="og:url" content={urlIn(language)} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={image} />
      <meta property="og:image:width" content={String(SOCIAL_CARD_SIZE.width)} />
      <meta property="og:image:height" content={String(SOCIAL_CARD_SIZE.height)} />
      <meta name="twitter:card" content="summary_large_image" />
      {/* With `<` escaped, no text in it can end the element. */}
      <script type="application/ld+json">{JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
    </>
  );
}
