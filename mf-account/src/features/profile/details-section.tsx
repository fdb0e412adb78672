import { LIMITS } from '@stavelight/shared/contract';
import { failureText, formatDay } from '@stavelight/shared/i18n';
import { chooseLanguage, flash, saveProfile } from '@stavelight/shared/runtime';
import { Button, Card, Field, LanguageSelect } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Facts } from '../../common/facts';
import styles from './profile.module.css';
import { type SectionProps } from './section';

export function DetailsSection({ user }: SectionProps): ReactElement {
  const { t, i18n } = useTranslation('account');
  return (
    <Card title={t('profile.details.title')}>
      <Facts
        facts={[
          [t('profile.details.email'), user.email],
          [t('profile.details.confirmed'), t(user.has_verified_email ? 'profile.yes' : 'profile.no')],
          [t('profile.details.provider'), t(`providers.${user.auth_provider}`)],
          [t('profile.details.since'), formatDay(user.created_at, i18n.language)],
          [t('profile.details.id'), <code key="id">{user.id}</code>],
        ]}
      />
      <NicknameForm saved={user.nickname ?? ''} />
      <LanguageSelect hint={t('profile.details.language-hint')} onChoose={chooseLanguage} />
    </Card>
  );
}

function NicknameForm({ saved }: { saved: string }): ReactElement {
  const { t } = useTranslation('account');
  const [nickname, setNickname] = useState(saved);
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function save(): Promise<void> {
    setIsBusy(true);
    setFailure(undefined);
    try {
      await saveProfile({ nickname });
      flash({ tone: 'success', key: 'account:profile.details.nickname-saved', durationMs: 3000 });
    } catch (error) {
      setFailure(failureText(t, error));
    }
    setIsBusy(false);
  }

  return (
    <form
      className={styles.inline}
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <Field
        label={t('profile.details.nickname')}
        hint={t('profile.details.nickname-hint')}
        error={failure}
        autoComplete="nickname"
        maxLength={LIMITS.maxNicknameLength}
        value={nickname}
        onChange={(event) => setNickname(event.currentTarget.value)}
      />
      <Button type="submit" busy={isBusy}>
        {t('profile.details.save')}
      </Button>
    </form>
  );
}
