import { type ConfigResponse, paths } from '@stavelight/shared/contract';
import { classNames } from '@stavelight/shared/ui';
import {
  ArrowUpDown,
  FileDown,
  Gauge,
  Guitar,
  Headphones,
  PencilLine,
  Play,
  Repeat,
  ScanLine,
  Share2,
  Users,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { BestPractice } from '../../common/best-practice';
import page from '../../common/page.module.css';
import { Questions } from '../../common/questions';
import { SiteFooter } from '../../common/site-footer';
import { Hero } from './hero';
import { JoinButton } from './join-button';
import styles from './landing.module.css';
import { Pricing } from './pricing';
import { Cards, Section } from './section';
import { SectionLinks } from './section-links';

const STEPS = { scan: ScanLine, listen: Headphones, export: FileDown };

const FEATURES = {
  hear: Play,
  tempo: Gauge,
  transpose: ArrowUpDown,
  loop: Repeat,
  part: Users,
  instrument: Guitar,
  correct: PencilLine,
  share: Share2,
};

/** Without `config` it is whole but for prices and what the operator adds. */
export function LandingPage({ config }: { config: ConfigResponse | undefined }): ReactElement {
  const { t } = useTranslation('marketing');
  const testimonials = config?.site.testimonials ?? [];
  return (
    <div className={styles.landing}>
      <SectionLinks />
      <Hero />
      <Section id="how">
        <Cards messages="how" icons={STEPS} />
      </Section>
      <Section id="photos">
        <BestPractice />
      </Section>
      <Section id="features">
        <Cards plain messages="features" icons={FEATURES} />
      </Section>
      <Section id="pricing">
        <Pricing config={config} />
      </Section>
      <Section id="faq" narrow>
        <Questions messages="faq.questions" />
        <p className={styles.more}>
          <Link to={paths.help}>{t('faq.more')}</Link>
        </p>
      </Section>
      {testimonials.length > 0 && (
        <Section id="testimonials">
          <div className={styles.cards}>
            {testimonials.map(({ name, quote }) => (
              <figure key={name + quote} className={classNames(page.card, page.stack)}>
                <blockquote>{quote}</blockquote>
                <figcaption className={page.muted}>{name}</figcaption>
              </figure>
            ))}
          </div>
        </Section>
      )}
      <section className={styles.section}>
        <div className={styles.banner}>
          <h2>{t('banner.title')}</h2>
          <p>{t('banner.text')}</p>
          <JoinButton variant="primary" size="lg" guest={t('banner.sign-up')} member={t('banner.library')} />
        </div>
      </section>
      <SiteFooter config={config} />
    </div>
  );
}
