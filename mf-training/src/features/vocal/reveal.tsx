import { melody, soundToScore, type VocalQuestion } from '@stavelight/shared/contract';
import { noteKey, SmallStaff } from '@stavelight/shared/notation';
import { parsePitch, spellMidi } from '@stavelight/shared/theory';
import { Alert, Button } from '@stavelight/shared/ui';
import type { TFunction } from 'i18next';
import { AudioLines, MicOff, Volume2 } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { pitchText } from '../../common/note-names';
import { centsText } from '../../common/singing/pitch-text';
import { SoundFailure } from '../../common/sound-failure';
import { useSound } from '../../common/use-sound';
import type { Verdict } from './attempt';
import styles from './vocal.module.css';

export interface RevealProps {
  question: VocalQuestion;
  /** Absent when the question was skipped. */
  verdict: Verdict | undefined;
  wasScored: boolean;
}

/** From here on, a miss is told in semitones, and is another note that the piano can play. */
const ANOTHER_NOTE_CENTS = 80;

export function Reveal({ question, verdict, wasScored }: RevealProps): ReactElement {
  const { t } = useTranslation('training');
  const { play, hasFailed } = useSound();
  const pitches = useMemo(() => question.notes.map(parsePitch), [question]);
  const score = useMemo(() => soundToScore(melody(pitches, 1), question.key), [pitches, question]);
  if (verdict?.kind === 'silent') {
    return (
      <Alert tone="warning" icon={MicOff} title={t('vocal.verdict.silent')}>
        {t('vocal.advice.silent')}
      </Alert>
    );
  }

  const isRight = verdict?.kind === 'right';
  const reached = verdict && (isRight ? pitches.length : verdict.index);
  const colours = new Map(
    pitches.slice(0, reached === undefined ? 0 : reached + 1).map((_, event) => {
      const address = { part: 0, staff: 0, bar: 0, voice: 0, event };
      return [noteKey(address), event === reached ? 'var(--color-error)' : 'var(--color-success-text)'];
    }),
  );
  const sung =
    verdict?.kind === 'off' && Math.abs(verdict.cents) >= ANOTHER_NOTE_CENTS
      ? [
          ...pitches.slice(0, verdict.index),
          spellMidi((question.pitch[verdict.index] as number) + Math.round(verdict.cents / 100)),
        ]
      : undefined;

  return (
    <>
      <Alert
        tone={isRight ? 'success' : verdict ? 'warning' : 'info'}
        title={t(`vocal.verdict.${verdict?.kind ?? 'skipped'}`)}
      >
        {verdict && advice(t, verdict, pitches.length)} {isRight && !wasScored && t('vocal.unscored')}
      </Alert>
      <div className={styles.answer}>
        <SmallStaff score={score} label={pitches.map(pitchText).join(', ')} noteColors={colours} />
        <ol className={styles.names}>
          {pitches.map((pitch, at) => (
            <li key={at}>
              <strong>{pitchText(pitch)}</strong>
              {isRight && centsText(t, verdict.cents[at] ?? 0)}
            </li>
          ))}
        </ol>
        <div className={styles.row}>
          <Button size="sm" variant="ghost" icon={Volume2} onClick={() => void play(melody(pitches, 1))}>
            {t('vocal.hear-answer')}
          </Button>
          {sung && (
            <Button size="sm" variant="ghost" icon={AudioLines} onClick={() => void play(melody(sung, 1))}>
              {t('vocal.hear-yours')}
            </Button>
          )}
        </div>
      </div>
      {hasFailed && <SoundFailure />}
    </>
  );
}

function advice(t: TFunction, verdict: Exclude<Verdict, { kind: 'silent' }>, notes: number): string {
  if (verdict.kind === 'right')
    return t(`vocal.advice.${['octave-lower', 'in-tune', 'octave-higher'][verdict.octave + 1]}`);
  const note = notes === 1 ? t('vocal.the-note') : t('vocal.note-number', { number: verdict.index + 1 });
  if (verdict.kind !== 'off') return t(`vocal.advice.${verdict.kind}`, { note });
  const cents = Math.round(Math.abs(verdict.cents));
  const distance =
    cents < ANOTHER_NOTE_CENTS
      ? t('voice.cents', { cents, count: cents })
      : t('vocal.semitones', { count: Math.round(cents / 100) });
  return t(verdict.cents < 0 ? 'vocal.advice.higher' : 'vocal.advice.lower', { note, distance });
}
