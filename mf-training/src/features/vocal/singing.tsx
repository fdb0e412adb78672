import type { VocalQuestion } from '@stavelight/shared/contract';
import { Progress } from '@stavelight/shared/ui';
import { ArrowDown, ArrowUp, Check } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { centsText } from '../../common/singing/pitch-text';
import { extendTrace, type Lane, PitchTrace } from '../../common/singing/pitch-trace';
import { useReadings, type Voice } from '../../common/singing/use-voice';
import { nearestOctave, type VoicePoint } from '../../common/singing/voice-centre';
import { Attempt, type Progress as AttemptProgress, type Verdict } from './attempt';
import styles from './vocal.module.css';

export interface SingingProps {
  question: VocalQuestion;
  voice: Voice;
  /** Nothing is heard until this is set, so that the example cannot answer its own question. */
  isOpen: boolean;
  isRetry: boolean;
  onVerdict: (verdict: Verdict) => void;
  /** Covers the trace. */
  children: ReactNode;
}

interface Heard extends Omit<AttemptProgress, 'verdict' | 'octave'> {
  points: VoicePoint[];
  /** When each note was accepted. */
  matchedAt: number[];
}

/** Cents are shown within a semitone of the target. */
const NEAR_CENTS = 100;
const MARGIN_SEMITONES = 3;
const HINT_ICONS = { higher: ArrowUp, lower: ArrowDown, hold: Check, sing: undefined, find: undefined };

export function Singing({ question, voice, isOpen, isRetry, onVerdict, children }: SingingProps): ReactElement {
  const { t } = useTranslation('training');
  const { pitch: targets, tolerance_cents: tolerance, task } = question;
  const [attempt] = useState(() => new Attempt(targets, tolerance));
  const [{ index, held, cents, points, matchedAt }, setHeard] = useState<Heard>({
    index: 0,
    held: 0,
    cents: undefined,
    points: [],
    matchedAt: [],
  });

  useReadings(voice, ({ time, midi }) => {
    if (!isOpen || attempt.isOver()) return;
    const { verdict, octave, ...progress } = attempt.push({ time, midi });
    const shown = midi && midi - 12 * (progress.index === 0 ? nearestOctave(midi, targets[0] as number) : octave);
    setHeard((before) => ({
      ...progress,
      points: extendTrace(before.points, { time, midi: shown }),
      matchedAt: progress.index > before.index ? [...before.matchedAt, time] : before.matchedAt,
    }));
    if (verdict) onVerdict(verdict);
  });

  // A note that has to be found by ear gets no band and no arrow to slide along until the voice is near it.
  const isGiven = isRetry || task === 'echo' || (task === 'from-first' && index === 0);
  const isNear = cents !== undefined && Math.abs(cents) < NEAR_CENTS;
  const lanes = targets.slice(0, isOpen && (isGiven || isNear) ? index + 1 : index).map(
    (midi, at): Lane => ({
      midi,
      cents: tolerance,
      start: matchedAt[at - 1],
      end: matchedAt[at],
      tone: at < index || held > 0 ? 'right' : 'target',
    }),
  );
  const hint =
    cents === undefined
      ? 'sing'
      : Math.abs(cents) <= tolerance
        ? 'hold'
        : !isGiven && !isNear
          ? 'find'
          : cents < 0
            ? 'higher'
            : 'lower';
  const Icon = HINT_ICONS[hint];
  const view = { low: Math.min(...targets) - MARGIN_SEMITONES, high: Math.max(...targets) + MARGIN_SEMITONES };

  return (
    <div className={styles.singing}>
      <PitchTrace label={t('voice.trace')} now={points.at(-1)?.time ?? 0} {...{ points, view, lanes }}>
        {children}
      </PitchTrace>
      <p aria-hidden className={styles.hint} data-hint={hint}>
        {Icon && <Icon />}
        {isOpen && t(`vocal.hint.${hint}`)}
        {isNear && <span className={styles.cents}>{centsText(t, cents)}</span>}
      </p>
      <div className={styles.holds}>
        {targets.map((_, at) => (
          <Progress
            key={at}
            label={t('vocal.held', { number: at + 1 })}
            percent={100 * (at === index ? held : Number(at < index))}
          />
        ))}
      </div>
      <p role="status" className={styles.note}>
        {isOpen && t('vocal.your-turn', { number: index + 1, count: targets.length })} {isRetry && t('vocal.unscored')}
      </p>
    </div>
  );
}
