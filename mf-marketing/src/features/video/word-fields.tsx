import { Select } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { CHOICES, type ChoiceName, daysOf } from './settings';
import type { SettingsControl } from './use-settings';
import { useVideoText } from './use-video-text';
import styles from './video.module.css';

/** The dropdowns that choose the kind of video and the words on it. */
export function WordFields({ settings, change }: Omit<SettingsControl, 'reset'>): ReactElement {
  const t = useVideoText();
  const dropdown = (name: ChoiceName, className?: string): ReactElement => (
    <Select
      label={t(`fields.${name}`)}
      className={className}
      value={settings[name]}
      onChange={({ target }) => change({ [name]: target.value })}
    >
      {CHOICES[name].map((value) => (
        <option key={value} value={value}>
          {t(`choices.${name}.${value}`)}
        </option>
      ))}
    </Select>
  );

  return (
    <section className={styles.fields}>
      <h2 className={styles.wide}>{t('sections.words')}</h2>
      {dropdown('type')}
      {dropdown('level')}
      {dropdown('challenge')}
      <Select
        label={t('fields.day')}
        value={settings.day}
        onChange={({ target }) => change({ day: Number(target.value) })}
      >
        {Array.from({ length: daysOf(settings.challenge) }, (_, index) => (
          <option key={index}>{index + 1}</option>
        ))}
      </Select>
      {dropdown('hook', styles.wide)}
      {dropdown('comment')}
      {dropdown('callToAction')}
    </section>
  );
}
