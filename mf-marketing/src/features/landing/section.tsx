import { classNames } from '@stavelight/shared/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../../common/page.module.css';
import styles from './landing.module.css';

interface SectionProps {
  /** Its anchor, and the key of its `title` and optional `text`. */
  id: string;
  narrow?: boolean;
  children: ReactNode;
}

export function Section({ id, narrow, children }: SectionProps): ReactElement {
  const { t } = useTranslation('marketing');
  const text = t(`${id}.text`, { defaultValue: '' });
  return (
    <section id={id} className={classNames(styles.section, narrow && styles.narrow)}>
      <div className={styles.heading}>
        <h2>{t(`${id}.title`)}</h2>
        {text && <p>{text}</p>}
      </div>
      {children}
    </section>
  );
}

interface CardsProps {
  messages: string;
  /** By the key, below `messages`, of each card's `title` and `text`. */
  icons: Record<string, LucideIcon>;
  /** Without frames. */
  plain?: boolean;
}

export function Cards({ messages, icons, plain }: CardsProps): ReactElement {
  const { t } = useTranslation('marketing');
  return (
    <ul className={classNames(styles.cards, plain && styles.plain)}>
      {Object.entries(icons).map(([key, Icon]) => (
        <li key={key} className={classNames(styles.point, !plain && page.card)}>
          <Icon aria-hidden />
          <h3>{t(`${messages}.${key}.title`)}</h3>
          <p className={page.muted}>{t(`${messages}.${key}.text`)}</p>
        </li>
      ))}
    </ul>
  );
}
