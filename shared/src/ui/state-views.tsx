import { CloudAlert, type LucideIcon, Music, RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from './button';
import { classNames } from './class-names';
import styles from './state-views.module.css';

/** Fades in late, so that a quick answer shows no flicker. */
export function Loading({ label }: { label?: string }): ReactElement {
  const { t } = useTranslation('common');
  return (
    <div role="status" data-loading className={classNames(styles.view, styles.late)}>
      <div aria-hidden className={classNames(styles.staff, styles.notes)}>
        <span />
        <span />
        <span />
      </div>
      <p className={styles.text}>{label ?? t('states.loading')}</p>
    </div>
  );
}

export interface StateViewProps {
  title: string;
  text?: string;
  icon?: LucideIcon;
  /** 1 when the view is the whole screen, 2 when it stands under the screen's own heading. */
  headingLevel?: 1 | 2;
  /** Adds a link to this path. */
  backTo?: string;
  backLabel?: string;
  /** Buttons. */
  children?: ReactNode;
}

export function Empty({ icon = Music, ...props }: StateViewProps): ReactElement {
  return <StateView icon={icon} {...props} />;
}

export function Failure(props: StateViewProps & { onRetry?: () => void }): ReactElement {
  const { icon = CloudAlert, onRetry, children, ...rest } = props;
  const { t } = useTranslation('common');
  return (
    <StateView failed icon={icon} {...rest}>
      {onRetry && (
        <Button variant="primary" icon={RotateCw} onClick={() => onRetry()}>
          {t('actions.retry')}
        </Button>
      )}
      {children}
    </StateView>
  );
}

function StateView(props: StateViewProps & { icon: LucideIcon; failed?: boolean }): ReactElement {
  const { title, text, icon: Icon, headingLevel = 1, backTo, backLabel, failed, children } = props;
  const { t } = useTranslation('common');
  const Heading = `h${headingLevel}` as const;
  return (
    <div role={failed ? 'alert' : undefined} className={styles.view}>
      <div aria-hidden className={styles.staff}>
        <span className={classNames(styles.badge, failed && styles.failed)}>
          <Icon size={30} strokeWidth={1.75} />
        </span>
      </div>
      <Heading className={styles.title}>{title}</Heading>
      {text && <p className={styles.text}>{text}</p>}
      <div className={styles.actions}>
        {children}
        {backTo && <ButtonLink to={backTo}>{backLabel ?? t('actions.back-to-library')}</ButtonLink>}
      </div>
    </div>
  );
}

/** A placeholder for content on its way; size it with `className`. */
export function Skeleton({ className }: { className?: string }): ReactElement {
  return <span aria-hidden data-loading className={classNames(styles.skeleton, className)} />;
}
