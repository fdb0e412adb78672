import type { MidiRange } from '@stavelight/shared/theory';
import { classNames } from '@stavelight/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './pitch-trace.module.css';
import type { VoicePoint } from './voice-centre';

/** A band around a pitch, across the whole picture unless it has times. */
export interface Lane {
  midi: number;
  cents: number;
  start?: number;
  end?: number;
  tone?: 'target' | 'right' | 'sharp' | 'flat' | 'missed';
}

export interface PitchTraceProps {
  label: string;
  points: VoicePoint[];
  now: number;
  /** The pitches at the bottom and the top. */
  view: MidiRange;
  /** How many seconds are shown on either side of now. */
  span?: { before: number; after: number };
  lanes?: Lane[];
  /** Pitches that get a name at the left edge. */
  names?: { midi: number; text: string }[];
  className?: string;
  /** Shown over the middle, as while nothing is being heard. */
  children?: ReactNode;
}

export const TRACE_SPAN = { before: 4, after: 1 };
/** A leap between two readings that no voice slides: the line breaks there. */
const LEAP_SEMITONES = 2.5;
/** Beyond this many, a line for every semitone would be a grey wash. */
const MAX_GRID_LINES = 20;

/** The voice as a line that runs from right to left, unsmoothed, over the pitches it aims at. */
export function PitchTrace(props: PitchTraceProps): ReactElement {
  const { label, points, now, view, span = TRACE_SPAN, lanes = [], names = [], className, children } = props;
  const height = view.high - view.low;
  const x = (time: number): number => (100 * (time - now + span.before)) / (span.before + span.after);
  const y = (midi: number): number => Math.max(2, Math.min(98, (100 * (view.high - midi)) / height));
  const grid =
    height > MAX_GRID_LINES
      ? names.map(({ midi }) => midi)
      : Array.from({ length: Math.ceil(height) - 1 }, (_, index) => Math.floor(view.low) + index + 1);
  const line = points.map(({ time, midi }, index) => {
    if (midi === undefined) return '';
    const isJoined = Math.abs(midi - (points[index - 1]?.midi ?? 0)) < LEAP_SEMITONES;
    return `${isJoined ? 'L' : 'M'}${x(time).toFixed(2)} ${y(midi).toFixed(2)}`;
  });
  const head = points.at(-1)?.midi;

  return (
    <div className={classNames(styles.trace, className)}>
      <svg role="img" aria-label={label} viewBox="0 0 100 100" preserveAspectRatio="none">
        <path className={styles.grid} d={`${grid.map((midi) => `M0 ${y(midi)}H100`).join('')}M${x(now)} 0V100`} />
        {lanes.map(({ midi, cents, start, end, tone = 'target' }) => {
          const [left, right] = [start === undefined ? 0 : x(start), end === undefined ? 100 : x(end) - 0.3];
          const box = {
            x: left,
            width: Math.max(0.2, right - left),
            y: y(midi) - cents / height,
            height: (2 * cents) / height,
          };
          return <rect key={`${midi} ${start}`} className={classNames(styles.lane, styles[tone])} {...box} />;
        })}
        <path className={styles.line} d={line.join('')} />
      </svg>
      {names.map(({ midi, text }) => (
        <span key={midi} aria-hidden className={styles.name} style={{ top: `${y(midi)}%` }}>
          {text}
        </span>
      ))}
      {head !== undefined && (
        <span data-midi={head.toFixed(2)} className={styles.head} style={{ left: `${x(now)}%`, top: `${y(head)}%` }} />
      )}
      {children && <div className={styles.cover}>{children}</div>}
    </div>
  );
}

/** Adds a reading and forgets those that have left the picture. */
export function extendTrace(points: VoicePoint[], point: VoicePoint): VoicePoint[] {
  return [...points.filter(({ time }) => point.time - time <= TRACE_SPAN.before), point];
}
