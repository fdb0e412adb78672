import { paths } from '@stavelight/shared/contract';
import { ButtonLink } from '@stavelight/shared/ui';
import { MicVocal } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function SingAlongLink(): ReactElement {
  const { t } = useTranslation('training');
  return (
    <ButtonLink icon={MicVocal} to={paths.singAlong}>
      {t('progress.practice.sing-along')}
    </ButtonLink>
  );
}
