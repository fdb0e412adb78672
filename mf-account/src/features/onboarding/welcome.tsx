import { useAccess } from '@stavelight/shared/runtime';
import { Button, ButtonLink, classNames } from '@stavelight/shared/ui';
import { Ear, MicVocal, PartyPopper, Piano } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import choices from './choices.module.css';
import { Heading, Illustration } from './heading';
import styles from './onboarding.module.css';

export function Welcome({ loginPath, onStart }: { loginPath: string; onStart: () => void }): ReactElement {
  const { t } = useTranslation('account');
  const { isSignedIn } = useAccess();
  return (
    <div className={classNames(styles.page, styles.centred)}>
      <Illustration src="/illustrations/scan.svg" />
      <Heading title={t('survey.welcome.title')} text={t('survey.welcome.text')} />
      <div className={styles.actions}>
        <Button variant="primary" size="lg" wide onClick={onStart}>
          {t('survey.welcome.start')}
        </Button>
        {!isSignedIn && (
          <ButtonLink variant="ghost" wide to={loginPath}>
            {t('survey.welcome.login')}
          </ButtonLink>
        )}
      </div>
    </div>
  );
}

/** All but the last are goals of the survey too, which then starts with that one ticked. */
const MOTIVES = { improve_ear: Ear, sing_in_tune: MicVocal, play_by_ear: Piano, fun: PartyPopper };

export function Motivation({ onChoose }: { onChoose: (goal: string | undefined) => void }): ReactElement {
  const { t } = useTranslation('account');
  return (
    <div className={classNames(styles.page, styles.centred)}>
      <Heading title={t('survey.motivation.title')} />
      <div className={choices.choices}>
        {Object.entries(MOTIVES).map(([motive, Icon]) => (
          <button
            key={motive}
            type="button"
            className={choices.choice}
            onClick={() => onChoose(motive === 'fun' ? undefined : motive)}
          >
            <Icon aria-hidden className={choices.icon} />
            <span className={choices.label}>{t(`survey.motivation.${motive}`)}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
