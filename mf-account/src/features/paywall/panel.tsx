import { Failure, IconButton, Loading, useLoad } from '@stavelight/shared/ui';
import { type LucideIcon, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBillingText } from '../../common/billing-text';
import { usePageHeading } from '../../common/use-page-heading';
import { loadOffers, type Offers } from './offers';
import styles from './paywall.module.css';

interface OffersPanelProps {
  /** Without it there is no close button. */
  onClose: (() => void) | undefined;
  children: (offers: Offers) => ReactNode;
}

/** The card that the paywall and the special offer stand on, filled once the prices are known. */
export function OffersPanel({ onClose, children }: OffersPanelProps): ReactElement {
  const { t } = useBillingText();
  const { t: common } = useTranslation('common');
  const load = useLoad(loadOffers);
  return (
    <div className={styles.panel}>
      {onClose && <IconButton className={styles.close} icon={X} label={common('actions.close')} onClick={onClose} />}
      {load.status === 'loading' && <Loading label={t('plans.loading')} />}
      {load.status === 'failure' && (
        <Failure title={t('plans.failure')} text={common('flash.general.text')} onRetry={load.retry} />
      )}
      {load.status === 'data' && children(load.data)}
    </div>
  );
}

interface HeadingProps {
  icon?: LucideIcon;
  eyebrow?: string;
  title: string;
  lead?: string;
}

export function Heading({ icon: Icon, eyebrow, title, lead }: HeadingProps): ReactElement {
  const heading = usePageHeading();
  return (
    <div className={styles.heading}>
      {Icon && (
        <span aria-hidden className={styles.emblem}>
          <Icon size={30} strokeWidth={1.75} />
        </span>
      )}
      {eyebrow && <p className={styles.eyebrow}>{eyebrow}</p>}
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {lead && <p className={styles.lead}>{lead}</p>}
    </div>
  );
}

export interface Point {
  icon: LucideIcon;
  title: string;
  text: string;
}

export function Points({ points, isTimeline }: { points: Point[]; isTimeline?: boolean }): ReactElement {
  return (
    <ul className={styles.points} data-timeline={isTimeline}>
      {points.map(({ icon: Icon, title, text }) => (
        <li key={title}>
          <span aria-hidden className={styles.bullet}>
            <Icon size={20} />
          </span>
          <p>
            <strong>{title}</strong>
            {text}
          </p>
        </li>
      ))}
    </ul>
  );
}
