import { LIMITS } from '@stavelight/shared/contract';
import { Field } from '@stavelight/shared/ui';
import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { isValidTitle } from './valid-title';

interface Props extends Omit<ComponentProps<typeof Field>, 'label' | 'value' | 'onChange'> {
  value: string;
  /** Complain of a title that is too short. */
  validate: boolean;
  onChange: (title: string) => void;
}

export function TitleField({ value, validate, onChange, ...field }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  return (
    <Field
      {...field}
      label={t('upload.name.label')}
      autoComplete="off"
      maxLength={LIMITS.maxTitleLength}
      value={value}
      error={
        validate && !isValidTitle(value) ? t('upload.name.too-short', { count: LIMITS.minTitleLength }) : undefined
      }
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
