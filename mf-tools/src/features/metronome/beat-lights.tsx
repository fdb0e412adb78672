import type { Accent, Beat } from '@stavelight/shared/audio';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './beat-lights.module.css';
import { ACCENTS } from './setup';

export interface BeatLightsProps {
  accents: Accent[];
  beat: Beat | undefined;
  onChange: (accents: Accent[]) => void;
}

const MAX_IN_A_ROW = 8;

/** A light for each beat, as tall as its accent. A tap on one changes the accent. */
export function BeatLights({ accents, beat, onChange }: BeatLightsProps): ReactElement {
  const { t } = useTranslation('tools');
  const columns = Math.ceil(accents.length / Math.ceil(accents.length / MAX_IN_A_ROW));
  const after = (accent: Accent): Accent => ACCENTS[(ACCENTS.indexOf(accent) + 1) % ACCENTS.length] as Accent;
  return (
    <fieldset
      aria-label={t('metronome.accents.label')}
      className={styles.lights}
      style={{ '--columns': columns } as CSSProperties}
    >
      {accents.map((accent, index) => (
        <button
          key={index}
          type="button"
          aria-label={t(`metronome.accents.${accent}`, { beat: index + 1 })}
          aria-current={index === beat?.index}
          data-accent={accent}
          onClick={() => onChange(accents.with(index, after(accent)))}
        >
          <span className={styles.well}>
            {/* Made anew for each beat, so that a bar of one beat pulses too. */}
            <span key={index === beat?.index ? beat.bar : -1} className={styles.level} />
          </span>
          {index + 1}
        </button>
      ))}
    </fieldset>
  );
}
