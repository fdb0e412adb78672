import { Button, type ButtonProps } from '@stavelight/shared/ui';
import { MoveVertical } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { rangeLabel } from './pitch-text';
import { useVoiceRange } from './use-voice-range';

/** Shows the range in use, and leads to changing it. */
export function RangeButton({ size = 'sm', onClick }: Pick<ButtonProps, 'size' | 'onClick'>): ReactElement {
  const { t } = useTranslation('training');
  const { range } = useVoiceRange();
  return (
    <Button size={size} icon={MoveVertical} aria-haspopup="dialog" onClick={onClick}>
      {t('range.button', { range: rangeLabel(range) })}
    </Button>
  );
}
