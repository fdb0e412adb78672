import { type ReactElement, useMemo } from 'react';
import { lengthOf, type Span } from './take';
import { levelsOf, type Track } from './track';
import styles from './waveform.module.css';

export interface WaveformProps {
  track: Track;
  view: Span;
  loop: Span;
  isLooping: boolean;
  position: number;
}

const SLICES = 320;

/** The picture of a stretch of sound, with the loop and the playhead on it. It fills its positioned parent. */
export function Waveform({ track, view, loop, isLooping, position }: WaveformProps): ReactElement {
  const { start, end } = view;
  const outline = useMemo(() => {
    const levels = levelsOf(track, start, end, SLICES).map((level) => Math.max(0.015, level).toFixed(3));
    const top = levels.map((level, x) => `${x},-${level} ${x + 1},-${level}`);
    const bottom = levels.map((level, x) => `${x + 1},${level} ${x},${level}`);
    return [...top, ...bottom.reverse()].join(' ');
  }, [track, start, end]);
  const [left, right] = [percentIn(view, loop.start), 100 - percentIn(view, loop.end)];
  const shape = {
    viewBox: `0 -1.15 ${SLICES} 2.3`,
    preserveAspectRatio: 'none',
    children: <polygon points={outline} />,
  };

  return (
    <div aria-hidden className={styles.waveform} data-looping={isLooping || undefined}>
      <div className={styles.loop} style={{ left: `${left}%`, right: `${right}%` }} />
      <svg {...shape} />
      <svg {...shape} className={styles.inLoop} style={{ clipPath: `inset(0 ${right}% 0 ${left}%)` }} />
      <div className={styles.playhead} style={{ left: `${percentIn(view, position)}%` }} />
    </div>
  );
}

export function percentIn(view: Span, seconds: number): number {
  return (100 * (seconds - view.start)) / lengthOf(view);
}
