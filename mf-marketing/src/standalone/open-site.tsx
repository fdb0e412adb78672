import {
  LANGUAGES,
  type Language,
  type PageVisit,
  type PrerenderedPage,
  type PrerenderedSite,
  type SiteInput,
} from '@stavelight/shared/contract';
import { createI18n, type I18n } from '@stavelight/shared/i18n';
import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { type Navigator, parsePath, Router } from 'react-router';
import { PrerenderedContext } from '../common/prerendered';
import de from '../locales/de';
import en from '../locales/en';
import { addressesBesideApp, addressesOfFiles } from './addresses';
import { AppFrame } from './app-frame';
import { FileFrame } from './file-frame';
import { PageHead } from './page-head';
import { missingPage, publicPages } from './public-pages';

/** The entry of `render.cjs`, which runs in Node. */
export async function openSite({ config, articles, appUrl }: SiteInput): Promise<PrerenderedSite> {
  const translators = Object.fromEntries(await Promise.all(LANGUAGES.map(openLanguage))) as Record<Language, I18n>;
  const pagesFor = ({ language, tab }: Omit<PageVisit, 'path'>) =>
    publicPages({
      t: translators[language].getFixedT(language, 'marketing'),
      config,
      articles: articles[language],
      tab,
    });
  const paths = pagesFor({ language: 'en' }).flatMap(({ path }) => path ?? []);
  const addresses = appUrl ? addressesOfFiles(paths, appUrl) : addressesBesideApp(paths);

  function render(url: string, visit: PageVisit): PrerenderedPage {
    const { path, language } = visit;
    const i18n = translators[language];
    const page =
      pagesFor(visit).find((candidate) => candidate.path === path) ??
      missingPage(i18n.getFixedT(language, 'marketing'), config);
    const navigator: Navigator = {
      createHref: (to) => addresses.link(typeof to === 'string' ? parsePath(to) : to, language),
      go: neverNavigates,
      push: neverNavigates,
      replace: neverNavigates,
    };
    const html = renderToStaticMarkup(
      <I18nextProvider i18n={i18n}>
        <Router static location={path} navigator={navigator}>
          <PrerenderedContext value={appUrl !== undefined}>
            <html lang={language}>
              <head>
                <PageHead page={page} language={language} url={url} addresses={addresses} config={config} />
              </head>
              <body>
                {appUrl ? (
                  <FileFrame page={page} language={language} addresses={addresses} />
                ) : (
                  <AppFrame page={page} config={config} />
                )}
              </body>
            </html>
          </PrerenderedContext>
        </Router>
      </I18nextProvider>,
    );
    const [, head = '', body = ''] = /<head>(.*)<\/head><body>(.*)<\/body>/s.exec(html) ?? [];
    return { head, body };
  }

  return { paths, render, addressOf: (path, language) => addresses.page(path, language) };
}

async function openLanguage(language: Language): Promise<[Language, I18n]> {
  const i18n = createI18n();
  await i18n.addMessages('marketing', { messages: { en, de } });
  await i18n.setLanguage(language);
  return [language, i18n];
}

function neverNavigates(): never {
  throw new Error('A public page navigated while it was being prerendered.');
}
