import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { isValidEmail } from '../contract';
import { Field } from './field';

export interface EmailFieldProps extends Omit<ComponentProps<typeof Field>, 'label' | 'onChange'> {
  value: string;
  /** Turn on at the first attempt to submit. The complaint then goes as soon as the address is valid. */
  validate: boolean;
  onChange: (value: string) => void;
}

export function EmailField({ value, validate, error, onChange, ...rest }: EmailFieldProps): ReactElement {
  const { t } = useTranslation('common');
  const invalid = validate && !isValidEmail(value);
  return (
    <Field
      // Not type="email": browsers rewrite accented domains to punycode as they are typed.
      inputMode="email"
      name="email"
      autoComplete="email"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      label={t('email.label')}
      placeholder={t('email.placeholder')}
      value={value}
      error={invalid ? t(value.trim() ? 'email.invalid' : 'email.required') : error}
      onChange={(event) => onChange(event.currentTarget.value)}
      {...rest}
    />
  );
}
