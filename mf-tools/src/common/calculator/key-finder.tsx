import { midiRange, type Pitch, pitchClass, shiftOctaves, spellMidi, toMidi } from '@stavelight/shared/theory';
import { Button, Card, PianoKeys } from '@stavelight/shared/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNoteNames } from '../note-names';
import { Hint } from '../tool-page';
import styles from './calculator.module.css';
import { type Match, stepsOf } from './figure';
import { FigureStaff } from './figure-staff';
import { PlayButton } from './play-button';
import { soundNotes } from './sound-notes';
import { useStepsSound } from './use-steps-sound';

export interface KeyFinderProps {
  topic: string;
  /** MIDI numbers, in the order they were pressed. */
  pressed: number[];
  /** With fewer there is nothing to name, and one more lets go of the first. */
  keyCount: { min: number; max: number };
  endsTogether: boolean;
  /** Given the keys from the bottom up; the likeliest name first. */
  identify: (midis: number[]) => Match[];
  onPressed: (midis: number[]) => void;
  onOpen: (match: Match) => void;
}

const KEYBOARD = midiRange('C4', 'C7');
const KEY_SECONDS = 0.7;

/** The calculator in reverse: keys in, names out. */
export function KeyFinder(props: KeyFinderProps): ReactElement {
  const { topic, pressed, keyCount, endsTogether, identify, onPressed, onOpen } = props;
  const { t } = useTranslation('tools');
  const names = useNoteNames();
  const midis = pressed.toSorted((a, b) => a - b);
  const hasEnough = midis.length >= keyCount.min;
  const matches = hasEnough ? identify(midis) : [];
  const figure = {
    notes: midis.map((midi) => spellAs(midi, matches[0]?.spelling ?? [])),
    endsTogether: endsTogether && midis.length > 1,
  };
  const sound = useStepsSound(stepsOf(figure));

  function press(midi: number): void {
    if (pressed.includes(midi)) return onPressed(pressed.filter((other) => other !== midi));
    soundNotes([{ midi, startSeconds: 0, durationSeconds: KEY_SECONDS }], { exclusive: false });
    return onPressed([...pressed, midi].slice(-keyCount.max));
  }

  return (
    <Card>
      <PianoKeys
        label={t('calculator.press-keys')}
        {...KEYBOARD}
        marks={figure.notes.map((note) => ({ midi: toMidi(note), label: names.note(note) }))}
        onPress={press}
      />
      <div className={styles.actions}>
        <PlayButton sound={sound} disabled={midis.length === 0} />
        <Button onClick={() => onPressed([])}>{t('calculator.clear')}</Button>
      </div>
      <div className={styles.found}>
        <div role="status">
          {matches.length === 0 && <Hint>{t(`${topic}.${hasEnough ? 'no-match' : 'press'}`)}</Hint>}
          <ul className={styles.matches}>
            {matches.map((match) => (
              <li key={match.title}>
                <button type="button" onClick={() => onOpen(match)}>
                  <span>
                    <strong>{match.title}</strong> {match.detail}
                  </span>
                  <ChevronRight aria-hidden size={18} />
                </button>
              </li>
            ))}
          </ul>
        </div>
        {midis.length > 0 && <FigureStaff figure={figure} step={sound.step} />}
      </div>
    </Card>
  );
}

function spellAs(midi: number, spelling: Pitch[]): Pitch {
  const like = spelling.find((pitch) => pitchClass(toMidi(pitch)) === pitchClass(midi));
  return like ? shiftOctaves(like, (midi - toMidi(like)) / 12) : spellMidi(midi);
}
