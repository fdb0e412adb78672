import { formatPrice, LIMITS, type Payment } from '@stavelight/shared/contract';
import { formatDay } from '@stavelight/shared/i18n';
import { Button } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useBillingText } from '../../common/billing-text';
import styles from './payment.module.css';

export function PaymentHistory({ payments, emptyText }: { payments: Payment[]; emptyText: string }): ReactElement {
  const { t } = useBillingText();
  const [shown, setShown] = useState<number>(LIMITS.pageSize);
  if (payments.length === 0) return <p className={styles.muted}>{emptyText}</p>;
  return (
    <>
      <ul className={styles.history}>
        {payments.slice(0, shown).map((payment) => (
          <PaymentRow key={payment.id} payment={payment} />
        ))}
      </ul>
      {payments.length > shown && (
        <Button onClick={() => setShown(shown + LIMITS.pageSize)}>{t('history.more')}</Button>
      )}
    </>
  );
}

function PaymentRow({ payment }: { payment: Payment }): ReactElement {
  const { t, i18n } = useBillingText();
  const { kind, status, amount, refunded_amount, currency, receipt_url } = payment;
  const money = (value: number): string => formatPrice(value, currency, i18n.language);
  const date = formatDay(payment.created_at, i18n.language);
  const isPartlyRefunded = status === 'paid' && refunded_amount > 0;
  return (
    <li>
      <span>{date}</span>
      <strong>{money(amount)}</strong>
      <small>
        {t(`history.${kind}`)} ·{' '}
        <span data-status={status}>
          {t(`history.${isPartlyRefunded ? 'partly-refunded' : status}`, { amount: money(refunded_amount) })}
        </span>
      </small>
      {receipt_url && (
        <a href={receipt_url} target="_blank" rel="noreferrer" aria-label={t('history.receipt-of', { date })}>
          {t('history.receipt')}
        </a>
      )}
    </li>
  );
}
