import { type ConfigResponse, paths, type TopicPath } from '@stavelight/shared/contract';
import { ButtonLink, classNames } from '@stavelight/shared/ui';
import { ScanLine, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Questions } from '../../common/questions';
import { SiteFooter } from '../../common/site-footer';
import { useEntries } from '../../common/use-entries';
import { Astronaut } from './astronaut';
import { FeatureCards } from './feature-cards';
import { SECTION_ORDER } from './sections';
import { type OnTopicEvent, StartButtons } from './start-buttons';
import styles from './topic.module.css';
import { TopicHero } from './topic-hero';
import { TOPICS } from './topics';

interface Props {
  path: TopicPath;
  /** Without it the page has no store buttons, and does not say what needs Premium. */
  config: ConfigResponse | undefined;
  onEvent?: OnTopicEvent;
}

/** The layout of all topic pages. Whatever can be pressed is a link, so it works without a script. */
export function TopicPage({ path, config, onEvent }: Props): ReactElement {
  const { t } = useTranslation('marketing');
  const topic = TOPICS[path];
  const messages = `topics.pages.${topic.id}`;
  const points = useEntries<{ title: string; text: string }>(`${messages}.points`);
  return (
    <div className={styles.topic}>
      <Link to={paths.home} aria-label={t('topics.close')} className={styles.close} onClick={() => onEvent?.('close')}>
        <X aria-hidden />
      </Link>
      <TopicHero topic={topic} config={config} onEvent={onEvent} />
      <section className={styles.section}>
        <h2>{t(`${messages}.guide`)}</h2>
        <ol className={styles.points}>
          {points.map(([key, { title, text }]) => (
            <li key={key}>
              <h3>{title}</h3>
              <p>{text}</p>
            </li>
          ))}
        </ol>
      </section>
      <section className={styles.section}>
        <h2>{t('topics.more')}</h2>
        <FeatureCards sections={SECTION_ORDER[topic.hero]} />
      </section>
      <section className={classNames(styles.section, styles.narrow)}>
        <h2>{t('topics.questions')}</h2>
        <Questions messages={`${messages}.questions`} />
      </section>
      <section className={styles.section}>
        <div className={styles.closing}>
          <Astronaut />
          <div className={styles.invitation}>
            <h2>{t('topics.closing.title')}</h2>
            <p>{t('topics.closing.text')}</p>
            <StartButtons topic={topic} config={config} onEvent={onEvent}>
              <ButtonLink size="lg" icon={ScanLine} to={paths.scannerLanding}>
                {t('topics.scanner')}
              </ButtonLink>
            </StartButtons>
          </div>
        </div>
      </section>
      <SiteFooter config={config} />
    </div>
  );
}
