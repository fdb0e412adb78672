import { type ReactElement, type ReactNode, useMemo, useReducer } from 'react';
import { useTranslation } from 'react-i18next';
import { type Lane, PitchTrace } from '../../common/singing/pitch-trace';
import { useReadings, type Voice } from '../../common/singing/use-voice';
import { nearestOctave } from '../../common/singing/voice-centre';
import styles from './rehearsal.module.css';
import type { Take } from './take';

const SPAN = { before: 2, after: 3 };
const READINGS_PER_SECOND = 50;
const MARGIN_SEMITONES = 2.5;

/** The notes of the part pass by, with the voice drawn over them in their own octave. */
export function TakeTrace({ voice, take, children }: { voice: Voice; take: Take; children?: ReactNode }): ReactElement {
  const { t } = useTranslation('training');
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useReadings(voice, redraw);
  const { targets } = take.plan;
  const view = useMemo(() => {
    const pitches = [...new Set(targets.map(({ midi }) => midi))];
    return { low: Math.min(...pitches) - MARGIN_SEMITONES, high: Math.max(...pitches) + MARGIN_SEMITONES };
  }, [targets]);

  const now = take.now();
  const lanes = targets.flatMap(({ midi, start, end }, index): Lane[] =>
    end > now - SPAN.before && start < now + SPAN.after
      ? [{ midi, start, end, cents: 50, tone: take.marked[index]?.mark }]
      : [],
  );
  const points = take.points.slice(-SPAN.before * READINGS_PER_SECOND).map(({ time: heardAt, midi }) => {
    const time = heardAt - take.delay;
    const aim = (lanes.findLast(({ start = 0 }) => start <= time) ?? lanes[0])?.midi;
    return { time, midi: midi === undefined || aim === undefined ? midi : midi - 12 * nearestOctave(midi, aim) };
  });
  return (
    <PitchTrace className={styles.trace} label={t('voice.trace')} span={SPAN} {...{ points, now, view, lanes }}>
      {children}
    </PitchTrace>
  );
}
