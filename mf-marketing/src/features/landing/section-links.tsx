import { ChevronDown } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { JoinButton } from './join-button';
import styles from './section-links.module.css';

const SECTIONS = ['how', 'features', 'pricing', 'faq'];

/** A row of anchors, which on a phone is a menu that opens without a script. */
export function SectionLinks(): ReactElement {
  const { t } = useTranslation('marketing');
  const menu = useRef<HTMLDetailsElement>(null);
  const links = SECTIONS.map((id) => (
    <a key={id} href={`#${id}`} onClick={() => menu.current?.removeAttribute('open')}>
      {t(`sections.${id}`)}
    </a>
  ));
  return (
    <nav aria-label={t('sections.label')} className={styles.sections}>
      <div className={styles.row}>{links}</div>
      <details ref={menu} className={styles.menu}>
        <summary>
          {t('sections.label')}
          <ChevronDown aria-hidden size={16} />
        </summary>
        <div>{links}</div>
      </details>
      <JoinButton variant="ghost" size="sm" guest={t('sections.sign-up')} member={t('sections.scanner')} />
    </nav>
  );
}
