import { output } from '@stavelight/shared/runtime';
import { Alert } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function SoundFailure(): ReactElement {
  const { t } = useTranslation('training');
  return <Alert tone="error">{t(output.isSupported() ? 'sound.failure' : 'sound.unsupported')}</Alert>;
}
