import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Phone } from '../../common/phone';
import { StartButtons, type TopicProps } from './start-buttons';
import styles from './topic-hero.module.css';

export function TopicHero({ topic, config, onEvent }: TopicProps): ReactElement {
  const { t } = useTranslation('marketing');
  const text = (key: string): string => t(`topics.pages.${topic.id}.${key}`);
  const needsPremium = config?.is_billing_enabled && topic.access !== 'free';
  return (
    <section className={styles.hero}>
      <div className={styles.pitch}>
        <p className={styles.eyebrow}>
          <topic.emblem aria-hidden />
          {text('name')}
        </p>
        <h1 className={styles.title}>
          {text('heading')} <span>{text('accent')}</span>
        </h1>
        <p className={styles.text}>{text('text')}</p>
        <StartButtons topic={topic} config={config} onEvent={onEvent} />
        <p className={styles.note}>
          {t(`topics.access.${topic.access}`)} {needsPremium && t('topics.access.premium')}
        </p>
      </div>
      <div className={styles.stage}>
        <Link to={topic.start} onClick={() => onEvent?.('screenshot_click')}>
          <Phone isFirst screenshot={topic.id} />
        </Link>
      </div>
    </section>
  );
}
