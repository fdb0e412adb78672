import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { usePageMeta } from '../../common/use-page-meta';
import { MailedLink } from './mailed-link';
import { SignUp } from './sign-up';

/** The sign-up form, or with `?confirm=` or `?unsubscribe=` the end of a mail's link. */
export function NewsletterScreen(): ReactElement {
  const { t } = useTranslation('marketing');
  const [query] = useSearchParams();
  const purpose = (['confirm', 'unsubscribe'] as const).find((name) => query.has(name));
  usePageMeta({ title: t('newsletter.title'), description: t('newsletter.text') });
  return purpose ? <MailedLink key={purpose} purpose={purpose} token={query.get(purpose) ?? ''} /> : <SignUp />;
}
