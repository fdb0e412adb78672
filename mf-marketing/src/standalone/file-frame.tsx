import { LANGUAGE_NAMES, LANGUAGES, type Language, paths, signInPath } from '@stavelight/shared/contract';
import { ButtonLink, Logo } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Addresses } from './addresses';
import styles from './frame.module.css';
import { FrameFooter } from './frame-footer';
import type { PublicPage } from './public-pages';

interface Props {
  page: PublicPage;
  language: Language;
  addresses: Addresses;
}

/** The bars of the site of plain files. It stores nothing in the browser, so it has no cookie notice. */
export function FileFrame({ page, language, addresses }: Props): ReactElement {
  const { t } = useTranslation('common');
  return (
    <div className={styles.frame}>
      <a href="#content" className={styles.skip}>
        {t('bars.skip')}
      </a>
      <header className={styles.bar}>
        <a href={addresses.page(paths.home, language)} className={styles.home}>
          <Logo />
        </a>
        <div className={styles.end}>
          {LANGUAGES.filter((other) => other !== language).map((other) => (
            <a
              key={other}
              href={addresses.page(page.path ?? paths.home, other)}
              hrefLang={other}
              lang={other}
              className={styles.language}
            >
              {LANGUAGE_NAMES[other]}
            </a>
          ))}
          <ButtonLink size="sm" to={signInPath('login')}>
            {t('bars.sign-in')}
          </ButtonLink>
        </div>
      </header>
      <main id="content" className={styles.main}>
        {page.content}
      </main>
      <FrameFooter />
    </div>
  );
}
