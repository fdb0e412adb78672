import { signed } from '@stavelight/shared/i18n';
import { clamp } from '@stavelight/shared/theory';
import type { ReactElement } from 'react';
import styles from './gauge.module.css';

export interface GaugeProps {
  cents: number | undefined;
  centsPerSegment: number;
  toleranceCents: number;
}

const SEGMENTS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];
const LAST_SEGMENT = 5;
const DEGREES_PER_SEGMENT = 12;
const RADIUS = 150;

/** The arc. It takes the colour of the verdict from `--verdict`, and the readout says the same in words. */
export function Gauge({ cents, centsPerSegment, toleranceCents }: GaugeProps): ReactElement {
  const position = clamp((cents ?? 0) / centsPerSegment, { min: -LAST_SEGMENT - 0.45, max: LAST_SEGMENT + 0.45 });
  const tolerance = toleranceCents / centsPerSegment;
  return (
    <svg aria-hidden viewBox="-180 -184 360 140" className={styles.gauge}>
      <path d={arc(-tolerance, tolerance, RADIUS + 18)} className={styles.tolerance} />
      {SEGMENTS.map((segment) => (
        <path
          key={segment}
          d={arc(segment - 0.44, segment + 0.44, RADIUS)}
          className={cents !== undefined && Math.round(position) === segment ? styles.lit : styles.segment}
        />
      ))}
      {[-LAST_SEGMENT, LAST_SEGMENT].map((segment) => (
        <text key={segment} {...pointAt(segment, RADIUS + 29)} className={styles.label}>
          {signed(segment * centsPerSegment)}
        </text>
      ))}
      <path
        d={`M0 ${13 - RADIUS}l7 16h-14z`}
        className={cents === undefined ? styles.resting : styles.needle}
        style={{ rotate: `${position * DEGREES_PER_SEGMENT}deg` }}
      />
    </svg>
  );
}

function arc(from: number, to: number, radius: number): string {
  const [start, end] = [pointAt(from, radius), pointAt(to, radius)];
  return `M${start.x} ${start.y}A${radius} ${radius} 0 0 1 ${end.x} ${end.y}`;
}

function pointAt(segment: number, radius: number): { x: number; y: number } {
  const angle = (segment * DEGREES_PER_SEGMENT * Math.PI) / 180;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}
