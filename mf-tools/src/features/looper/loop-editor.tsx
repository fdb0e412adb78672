import { clockText } from '@stavelight/shared/i18n';
import { clamp } from '@stavelight/shared/theory';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { contains, type Span, startingAt, viewOf, withEdge } from './take';
import styles from './timeline.module.css';
import { keyedSeconds, useDrag } from './use-drag';
import { type Looper, usePlayhead } from './use-looper';
import { percentIn, Waveform } from './waveform';

const EDGES = ['start', 'end'] as const;
const STEPS = { small: 0.05, large: 1 };

/** A close-up of the loop, with a handle on each end. Dragging between them moves the whole loop. */
export function LoopEditor({ looper }: { looper: Looper }): ReactElement {
  const { t } = useTranslation('tools');
  const { track, take } = looper;
  const { seconds } = track;
  const { loop, isLooping } = take;
  const position = usePlayhead(looper);
  const [view, setView] = useState(() => viewOf(loop, seconds));
  const [isDragging, setDragging] = useState(false);
  // The picture must not move under a finger.
  const fitted = isDragging ? view : viewOf(loop, seconds, view);
  if (fitted.start !== view.start || fitted.end !== view.end) setView(fitted);

  const moveEdge = (edge: keyof Span, to: number): void => looper.change({ loop: withEdge(loop, edge, to, seconds) });

  const drag = useDrag(view, (from, target) => {
    const edge = EDGES.find((each) => each === target.dataset.edge);
    setDragging(true);
    return {
      onMove(to) {
        if (edge) moveEdge(edge, loop[edge] + to - from);
        else if (contains(loop, from)) looper.change({ loop: startingAt(loop, loop.start + to - from, seconds) });
      },
      onEnd(isTap) {
        setDragging(false);
        if (isTap && !edge) looper.seek(clamp(from, { min: 0, max: seconds }));
      },
    };
  });

  return (
    <div className={styles.editor} data-looping={isLooping || undefined} {...drag}>
      <Waveform {...{ track, view, loop, isLooping, position }} />
      {EDGES.map((edge) => (
        <div
          key={edge}
          role="slider"
          tabIndex={0}
          aria-label={t(`looper.loop-${edge}`)}
          aria-valuemin={0}
          aria-valuemax={Number(seconds.toFixed(2))}
          aria-valuenow={Number(loop[edge].toFixed(2))}
          aria-valuetext={clockText(loop[edge], 2)}
          data-edge={edge}
          className={styles.handle}
          style={{ left: `${clamp(percentIn(view, loop[edge]), { min: 0, max: 100 })}%` }}
          onKeyDown={(event) => {
            const to = keyedSeconds(event, loop[edge], seconds, STEPS);
            if (to !== undefined) moveEdge(edge, to);
          }}
        />
      ))}
    </div>
  );
}
