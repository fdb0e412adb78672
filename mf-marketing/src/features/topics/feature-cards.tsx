import { paths } from '@stavelight/shared/contract';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Phone } from '../../common/phone';
import styles from './feature-cards.module.css';
import type { FeatureSection } from './sections';

const LINKS: Record<FeatureSection, string> = {
  ear: '/ear-training-app',
  pitch: '/learn-perfect-pitch-app',
  vocal: '/vocal-training-app',
  toolkit: '/musician-toolkit-app',
  practice: '/instrument-warm-ups',
  theory: '/music-theory-app',
  progress: '/music-practice-tracker-app',
  understand: `${paths.earTraining}?category=intervals&level=easy`,
  strike: paths.earProgress,
};

/** Where a section's screenshot has another name. */
const SCREENSHOTS: Partial<Record<FeatureSection, string>> = { practice: 'instrument', progress: 'tracker' };

export function FeatureCards({ sections }: { sections: FeatureSection[] }): ReactElement {
  const { t } = useTranslation('marketing');
  return (
    <ul className={styles.cards}>
      {sections.map((section) => (
        <li key={section} id={section} className={styles.card}>
          <div className={styles.words}>
            <h3>{t(`topics.sections.${section}.title`)}</h3>
            <p>{t(`topics.sections.${section}.text`)}</p>
            <Link to={LINKS[section]}>
              {t(`topics.sections.${section}.more`)}
              <ArrowRight aria-hidden size={16} />
            </Link>
          </div>
          <div className={styles.peek} data-section={section}>
            <Phone screenshot={SCREENSHOTS[section] ?? section} />
          </div>
        </li>
      ))}
    </ul>
  );
}
