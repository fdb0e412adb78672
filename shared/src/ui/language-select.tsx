import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../contract';
import { Select } from './field';

interface Props {
  onChoose: (language: Language) => unknown;
  hint?: string;
  className?: string;
}

export function LanguageSelect({ onChoose, ...rest }: Props): ReactElement {
  const { t, i18n } = useTranslation('common');
  return (
    <Select
      label={t('language')}
      value={i18n.language}
      onChange={(event) => onChoose(event.currentTarget.value as Language)}
      {...rest}
    >
      {LANGUAGES.map((language) => (
        <option key={language} value={language} lang={language}>
          {LANGUAGE_NAMES[language]}
        </option>
      ))}
    </Select>
  );
}
