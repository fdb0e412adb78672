import { paths, withNext } from '@stavelight/shared/contract';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useSearchParams } from 'react-router';
import { SignInOptions } from '../../common/sign-in-options';
import styles from './sign-in.module.css';
import { readStep } from './step';

export function SocialAuthScreen(): ReactElement {
  const { t } = useTranslation('account');
  const [query] = useSearchParams();
  const { context } = readStep(query);
  if (context === 'verification') return <Navigate replace to={`${paths.emailAuth}?${query}`} />;

  const other = context === 'login' ? paths.onboarding : `${paths.socialAuth}?context=login`;
  return (
    <div className={styles.page}>
      <h1>{t(`${context}.title`)}</h1>
      <div className={styles.form}>
        <p className={styles.lead}>{t(`social.${context}`)}</p>
        <SignInOptions context={context} />
        <p className={styles.switch}>
          {t(`${context}.switch-question`)}
          <Link to={withNext(other, query.get('next') ?? undefined)}>{t(`${context}.switch`)}</Link>
        </p>
      </div>
    </div>
  );
}
