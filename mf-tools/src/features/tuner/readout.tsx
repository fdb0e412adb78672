import { signed } from '@stavelight/shared/i18n';
import { nearestNote, spellMidi, toMidi } from '@stavelight/shared/theory';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNoteNames } from '../../common/note-names';
import type { Reading, Verdict } from './reading';
import styles from './tuner-display.module.css';
import { useTunerSettings, useTuning, writtenPitch } from './tuner-settings';

export interface ReadoutProps {
  reading: Reading | undefined;
  verdict: Verdict | undefined;
  isOn: boolean;
  nameOf: (midi: number) => string;
}

/** A string this far from its target is better described by the note it sounds. */
const FAR_CENTS = 70;

export function Readout({ reading, verdict, isOn, nameOf }: ReadoutProps): ReactElement {
  const { t } = useTranslation('tools');
  const settings = useTunerSettings();
  const { a4Hz } = useTuning();
  const names = useNoteNames();

  function details({ midi, cents, hz }: Reading): string[] {
    const isTransposed = toMidi(writtenPitch(midi, settings)) !== midi;
    const sounding = names.pitch(spellMidi(isTransposed ? midi : nearestNote(hz, a4Hz).midi, settings.accidental));
    return [
      t('tuner.cents', { cents: signed(cents, settings.isFine ? 1 : 0) }),
      t('tuner.hz', { hz: hz.toFixed(1) }),
      ...(isTransposed || Math.abs(cents) > FAR_CENTS ? [t('tuner.sounds', { note: sounding })] : []),
    ];
  }

  return (
    <div className={styles.readout}>
      {/* The figures change many times a second, so only the note and the verdict are read aloud. */}
      <div role="status" aria-label={t('tuner.reading')}>
        <p className={styles.note}>{reading ? nameOf(reading.midi) : <span aria-hidden>–</span>}</p>
        <p className={styles.verdict}>{t(`tuner.states.${verdict ?? (isOn ? 'listening' : 'off')}`)}</p>
      </div>
      <p className={styles.details}>{reading && details(reading).map((text) => <span key={text}>{text}</span>)}</p>
    </div>
  );
}
