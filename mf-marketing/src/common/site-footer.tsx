import { articlePath, type ConfigResponse, mailtoUrl, paths, type TopicPath } from '@stavelight/shared/contract';
import { chooseLanguage } from '@stavelight/shared/runtime';
import { LanguageSelect } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useIsPrerendered } from './prerendered';
import styles from './site-footer.module.css';

interface Entry {
  name: string;
  url: string;
}

type TopicLinks = Record<string, TopicPath | typeof paths.scannerLanding>;

const PAGES = {
  product: {
    scanner: paths.scannerLanding,
    ear: '/ear-training-app',
    functional: '/functional-ear-trainer-app',
    pitch: '/learn-perfect-pitch-app',
    vocal: '/vocal-training-app',
    tracker: '/music-practice-tracker-app',
  } satisfies TopicLinks,
  'warm-ups': {
    instrument: '/instrument-warm-ups',
    piano: '/piano-warm-ups',
    violin: '/violin-warm-ups',
    voice: '/vocal-warm-ups',
  } satisfies TopicLinks,
  tools: {
    toolkit: '/musician-toolkit-app' satisfies TopicPath,
    theory: '/music-theory-app' satisfies TopicPath,
    tuner: paths.tuner,
    metronome: paths.metronome,
    chords: paths.chords,
    all: paths.tools,
  },
  about: {
    help: paths.help,
    blog: articlePath('blog'),
    tutorials: articlePath('tutorial'),
    newsletter: paths.newsletter,
    terms: paths.termsOfService,
    privacy: paths.privacyPolicy,
  },
};

/** Store, social and contact links appear only when the operator has set them. */
export function SiteFooter({ config }: { config: ConfigResponse | undefined }): ReactElement {
  const { t } = useTranslation('marketing');
  const isPrerendered = useIsPrerendered();
  const named = (urls: Record<string, string | null | undefined>): Entry[] =>
    Object.entries(urls).flatMap(([key, url]) => (url ? { name: t(`footer.links.${key}`), url } : []));
  const contact = config?.support_email && mailtoUrl(config.support_email, t('common:product'));
  const elsewhere = [...named({ ...config?.store_links, contact }), ...(config?.site.footer_links ?? [])];

  return (
    <nav aria-label={t('footer.label')} className={styles.footer}>
      <div className={styles.columns}>
        {Object.entries(PAGES).map(([key, urls]) => (
          <Column key={key} title={t(`footer.${key}`)} entries={named(urls)} />
        ))}
        {elsewhere.length > 0 && <Column title={t('footer.elsewhere')} entries={elsewhere} />}
        {!isPrerendered && <LanguageSelect className={styles.language} onChoose={chooseLanguage} />}
      </div>
    </nav>
  );
}

function Column({ title, entries }: { title: string; entries: Entry[] }): ReactElement {
  return (
    <div>
      <p className={styles.title}>{title}</p>
      <ul aria-label={title}>
        {entries.map(({ name, url }) => (
          <li key={url}>
            <Link to={url} target={url.startsWith('https:') ? '_blank' : undefined} rel="noreferrer">
              {name}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
