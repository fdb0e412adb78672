import { i18n } from '@stavelight/shared/runtime';
import { Page } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './component-tests.module.css';
import { Buttons, Choices, Inputs, Music } from './controls';
import de from './locales/de/gallery.json';
import en from './locales/en/gallery.json';
import { Containers, Layers, States } from './surfaces';
import { Colours, Shapes, TypeScale } from './tokens';

void i18n.addMessages('gallery', { messages: { en, de } });

const SPECIMENS = {
  type: TypeScale,
  colours: Colours,
  shapes: Shapes,
  buttons: Buttons,
  inputs: Inputs,
  choices: Choices,
  music: Music,
  containers: Containers,
  layers: Layers,
  states: States,
};

export default function ComponentTests(): ReactElement {
  const { t } = useTranslation('gallery');
  return (
    <Page title={t('title')} lead={t('intro')} className={styles.page}>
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
    </Page>
  );
}
