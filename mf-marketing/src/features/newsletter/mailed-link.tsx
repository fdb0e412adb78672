import { articlePath, endpoints, paths } from '@stavelight/shared/contract';
import { Alert, Button, ButtonLink } from '@stavelight/shared/ui';
import { CircleCheck, Link2Off, Newspaper } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from './panel';
import { useCall } from './use-call';

const ENDPOINTS = { confirm: endpoints.confirmNewsletter, unsubscribe: endpoints.unsubscribeNewsletter };
const NEXT = { confirm: articlePath('blog'), unsubscribe: paths.newsletter };

/** Waits for a press, because virus scanners open the links in a mail. */
export function MailedLink({ purpose, token }: { purpose: keyof typeof ENDPOINTS; token: string }): ReactElement {
  const { t } = useTranslation('marketing');
  const { status, problem, send } = useCall(ENDPOINTS[purpose]);

  if (status === 'not-found') {
    return (
      <Panel isAnswer icon={Link2Off} title={t('newsletter.broken')} text={t(`newsletter.${purpose}.broken`)}>
        {purpose === 'confirm' && <ButtonLink to={paths.newsletter}>{t('newsletter.again')}</ButtonLink>}
      </Panel>
    );
  }
  if (status === 'done') {
    return (
      <Panel
        isAnswer
        icon={CircleCheck}
        title={t(`newsletter.${purpose}.done`)}
        text={t(`newsletter.${purpose}.done-text`)}
      >
        <ButtonLink to={NEXT[purpose]}>{t(`newsletter.${purpose}.next`)}</ButtonLink>
      </Panel>
    );
  }
  return (
    <Panel icon={Newspaper} title={t(`newsletter.${purpose}.title`)} text={t(`newsletter.${purpose}.text`)}>
      {problem && <Alert tone="error">{problem}</Alert>}
      <Button variant="primary" size="lg" busy={status === 'busy'} onClick={() => send({ token })}>
        {t(`newsletter.${purpose}.action`)}
      </Button>
    </Panel>
  );
}
