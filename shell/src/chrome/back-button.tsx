import { IconButton } from '@stavelight/shared/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';

export function BackButton({ fallback, className }: { fallback: string; className?: string }): ReactElement {
  const { t } = useTranslation('common');
  const navigate = useNavigate();
  // The router numbers its own history entries; at 0, going back would leave the site.
  const goBack = (): void => void (history.state?.idx > 0 ? navigate(-1) : navigate(fallback));
  return <IconButton icon={ArrowLeft} label={t('actions.back')} className={className} onClick={goBack} />;
}
