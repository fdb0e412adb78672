import { i18n } from '@stavelight/shared/runtime';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './component-tests.module.css';
import de from './locales/de/gallery.json';
import en from './locales/en/gallery.json';
import { Buttons, Colours, Inputs, Layers, States, TypeScale } from './specimens';

void i18n.addMessages('gallery', { messages: { en, de } });

const SPECIMENS = {
  type: TypeScale,
  colours: Colours,
  buttons: Buttons,
  inputs: Inputs,
  layers: Layers,
  states: States,
};

export default function ComponentTests(): ReactElement {
  const { t } = useTranslation('gallery');
  return (
    <div className={styles.page}>
      <div>
        <h1>{t('title')}</h1>
        <p>{t('intro')}</p>
      </div>
      {Object.entries(SPECIMENS).map(([name, Specimen]) => (
        <section key={name} className={styles.section}>
          <h2>{t(name)}</h2>
          {['light', 'dark'].map((theme) => (
            <fieldset key={theme} aria-label={t(theme)} className={styles.theme} style={{ colorScheme: theme }}>
              <Specimen />
            </fieldset>
          ))}
        </section>
      ))}
    </div>
  );
}
