import { type ConfigResponse, HELP_TABS, type HelpTab, mailtoUrl, paths } from '@stavelight/shared/contract';
import { ButtonLink, classNames, Tabs } from '@stavelight/shared/ui';
import { ArrowRight, Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BestPractice } from '../../common/best-practice';
import page from '../../common/page.module.css';
import { PageTitle } from '../../common/page-title';
import { useIsPrerendered } from '../../common/prerendered';
import { Questions } from '../../common/questions';
import { SiteFooter } from '../../common/site-footer';
import { useEntries } from '../../common/use-entries';
import styles from './help.module.css';

const AREAS: Record<HelpTab, string> = {
  ear: paths.earProgress,
  vocal: paths.vocalProgress,
  practice: paths.practiceProgress,
  scanner: paths.home,
};

interface Props {
  config: ConfigResponse | undefined;
  tab: HelpTab;
  onTab: (tab: HelpTab) => void;
}

export function HelpPage({ config, tab, onTab }: Props): ReactElement {
  const { t } = useTranslation('marketing');
  const isPrerendered = useIsPrerendered();
  const tabs = HELP_TABS.map((id) => ({ id, label: t(`help.${id}.tab`) }));
  return (
    <>
      <div className={classNames(page.page, styles.help)}>
        <PageTitle>{t('help.title')}</PageTitle>
        {isPrerendered ? (
          <AllTopics />
        ) : (
          <Tabs label={t('help.topics')} tabs={tabs} selected={tab} onSelect={onTab}>
            <Topic tab={tab} />
          </Tabs>
        )}
        {config?.support_email && (
          <section className={classNames(page.card, page.stack)}>
            <h2>{t('help.feedback.title')}</h2>
            <p className={page.muted}>{t('help.feedback.text', { email: config.support_email })}</p>
            <div className={page.actions}>
              <ButtonLink
                icon={Mail}
                to={mailtoUrl(
                  config.support_email,
                  t('help.feedback.subject', { topic: t(`help.${tab}.tab`) }),
                  t('help.feedback.body'),
                )}
              >
                {t('help.feedback.action')}
              </ButtonLink>
            </div>
          </section>
        )}
      </div>
      <SiteFooter config={config} />
    </>
  );
}

/** Tabs need a script, so plain files have the topics one below the other. */
function AllTopics(): ReactElement {
  const { t } = useTranslation('marketing');
  return (
    <>
      <nav aria-label={t('help.topics')} className={page.actions}>
        {HELP_TABS.map((tab) => (
          <ButtonLink key={tab} size="sm" to={`${paths.help}?tab=${tab}`}>
            {t(`help.${tab}.tab`)}
          </ButtonLink>
        ))}
      </nav>
      {HELP_TABS.map((tab) => (
        <div key={tab} id={tab} className={styles.anchor}>
          <Topic tab={tab} />
        </div>
      ))}
    </>
  );
}

function Topic({ tab }: { tab: HelpTab }): ReactElement {
  const { t } = useTranslation('marketing');
  const steps = useEntries(`help.${tab}.steps`);
  return (
    <div className={styles.topic}>
      <section className={page.stack}>
        <h2>{t(`help.${tab}.title`)}</h2>
        <ol className={styles.steps}>
          {steps.map(([key, text]) => (
            <li key={key}>{text}</li>
          ))}
        </ol>
        <div className={page.actions}>
          <ButtonLink variant="primary" icon={ArrowRight} to={AREAS[tab]}>
            {t(`help.${tab}.open`)}
          </ButtonLink>
        </div>
      </section>
      {tab === 'scanner' && (
        <section className={page.stack}>
          <h2>{t('photos.title')}</h2>
          <p className={page.muted}>{t('photos.text')}</p>
          <BestPractice />
        </section>
      )}
      <section className={page.stack}>
        <h2>{t('faq.title')}</h2>
        <Questions messages={`help.${tab}.questions`} />
      </section>
    </div>
  );
}
