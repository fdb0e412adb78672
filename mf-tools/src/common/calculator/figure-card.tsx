import { midiRange, toMidi } from '@stavelight/shared/theory';
import { Card, type KeyMark, PianoKeys } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNoteNames } from '../note-names';
import { Hint } from '../tool-page';
import styles from './calculator.module.css';
import { type Figure, stepsOf, withSigns } from './figure';
import { FigureStaff } from './figure-staff';
import { PlayButton } from './play-button';
import { useStepsSound } from './use-steps-sound';

const KEYBOARD = midiRange('C3', 'C7');

/** The answer: by name, on the staff, on the keyboard and as sound. */
export function FigureCard({ figure }: { figure: Figure }): ReactElement {
  const { t } = useTranslation('tools');
  const names = useNoteNames();
  const steps = stepsOf(figure);
  const sound = useStepsSound(steps);
  const { notes, degrees } = figure;
  const midis = notes.map(toMidi);
  const sounding = steps[sound.step ?? -1]?.map(toMidi) ?? [];
  const marks = notes.map(
    (note): KeyMark => ({
      midi: toMidi(note),
      label: names.note(note),
      tone: sounding.includes(toMidi(note)) ? 'sounding' : 'lit',
    }),
  );

  return (
    <Card className={styles.figure}>
      <div className={styles.heading}>
        <h2 aria-live="polite">{figure.title}</h2>
        <PlayButton sound={sound} />
        <Hint>{figure.facts.join(' · ')}</Hint>
      </div>
      <FigureStaff figure={figure} step={sound.step} />
      <ol aria-label={t('calculator.notes')} className={styles.notes}>
        {notes.map((note, index) => (
          <li key={index} data-sounding={sounding.includes(toMidi(note)) || undefined}>
            <strong>{names.pitch(note)}</strong>
            {degrees && <span>{withSigns(degrees[index] ?? '')}</span>}
          </li>
        ))}
      </ol>
      <PianoKeys
        label={t('calculator.keyboard', { notes: marks.map(({ label }) => label).join(', ') })}
        low={Math.min(KEYBOARD.low, ...midis)}
        high={Math.max(KEYBOARD.high, ...midis)}
        marks={marks}
      />
    </Card>
  );
}
