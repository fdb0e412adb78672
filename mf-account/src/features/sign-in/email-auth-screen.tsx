import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import styles from './sign-in.module.css';
import { SignInForm } from './sign-in-form';
import { readStep } from './step';

/** The step is kept in the address, so it survives a phone reloading the page after a visit to the mail app. */
export function EmailAuthScreen(): ReactElement {
  const { t } = useTranslation('account');
  const [query, setQuery] = useSearchParams();
  const step = readStep(query);
  return (
    <div className={styles.page}>
      <h1>{t(`${step.context}.title`)}</h1>
      <SignInForm
        step={step}
        next={query.get('next') ?? undefined}
        onStep={(changed) => setQuery({ ...Object.fromEntries(query), ...changed }, { replace: true })}
      />
    </div>
  );
}
