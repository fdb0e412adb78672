import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './tuner-display.module.css';

export interface StringButtonsProps {
  strings: number[];
  /** The string that stays the target, however far off it is. Without one, the nearest is the target. */
  chosen: number | undefined;
  heard: number | undefined;
  nameOf: (midi: number) => string;
  onChoose: (midi: number | undefined) => void;
}

export function StringButtons({ strings, chosen, heard, nameOf, onChoose }: StringButtonsProps): ReactElement {
  const { t } = useTranslation('tools');
  return (
    <fieldset aria-label={t('tuner.strings.label')} className={styles.strings}>
      <div>
        {strings.map((midi) => (
          <button
            key={midi}
            type="button"
            aria-pressed={midi === chosen}
            data-heard={midi === heard || undefined}
            onClick={() => onChoose(midi === chosen ? undefined : midi)}
          >
            {nameOf(midi)}
          </button>
        ))}
      </div>
      <p>{chosen === undefined ? t('tuner.strings.free') : t('tuner.strings.held', { note: nameOf(chosen) })}</p>
    </fieldset>
  );
}
