import type { ConfigResponse } from '@stavelight/shared/contract';
import { formatDay } from '@stavelight/shared/i18n';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../../common/page.module.css';
import { PageTitle } from '../../common/page-title';
import { SiteFooter } from '../../common/site-footer';
import { useEntries } from '../../common/use-entries';
import { conditionalParagraphs, legalValues } from './legal-facts';

/** Change a date whenever the meaning of its text changes. */
const REVISED = { terms: '2026-12-25', privacy: '2027-01-01' };

export type LegalDocument = keyof typeof REVISED;

interface Section {
  title: string;
  /** A paragraph may start with a few words in bold. */
  text: Record<string, string | { lead: string; text: string }>;
}

export function LegalPage({ name, config }: { name: LegalDocument; config: ConfigResponse }): ReactElement {
  const { t, i18n } = useTranslation('marketing');
  const values = legalValues(config, i18n.language);
  const applies = conditionalParagraphs(config);
  const sections = [
    ...useEntries<Section>('legal.opening', values),
    ...useEntries<Section>(`legal.${name}.sections`, values),
  ];

  return (
    <>
      <article className={page.page}>
        <div className={page.stack}>
          <PageTitle>{t(`legal.${name}.title`)}</PageTitle>
          <p className={page.muted}>{t('legal.revised', { day: formatDay(REVISED[name], i18n.language) })}</p>
          <p className={page.card}>{t(`legal.${name}.summary`)}</p>
        </div>
        {sections.map(([id, { title, text }]) => (
          <section key={id} id={id} className={page.stack}>
            <h2>{title}</h2>
            {Object.entries(text)
              .filter(([key]) => applies[key] ?? true)
              .map(([key, paragraph]) =>
                typeof paragraph === 'string' ? (
                  <p key={key}>{paragraph}</p>
                ) : (
                  <p key={key}>
                    <strong>{paragraph.lead}</strong> {paragraph.text}
                  </p>
                ),
              )}
          </section>
        ))}
      </article>
      <SiteFooter config={config} />
    </>
  );
}
