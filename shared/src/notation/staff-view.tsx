import { type ReactElement, useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { resolveScore, type Score } from '../score';
import { breakLines } from './break-lines';
import { placeAt } from './cursor';
import { useFollowScroll } from './follow-scroll';
import type { Player } from './player';
import styles from './staff-view.module.css';
import { SystemView } from './system-view';
import { usePlayerState, usePosition } from './use-player';

export interface StaffViewProps {
  /** What is drawn. It must have the bars of the player's timeline, in whatever key. */
  score: Score;
  player: Player;
  /** Indexes of bars to tint. */
  markedBars?: ReadonlySet<number>;
  /** Names a system for screen readers, by the numbers of its first and last bar. */
  describeSystem: (first: number, last: number) => string;
  /** Shown in place of a system that could not be drawn. */
  failureText: string;
}

const RESIZE_DELAY_MS = 200;
/** Part names would take too much of a narrower system. */
const NAMES_FROM_PX = 600;
const NAME_LETTER_WIDTH = 8;

/** A score in systems that fit the width, with a cursor that follows the player. A tap on a bar seeks there. */
export function StaffView({ score, player, markedBars, describeSystem, failureText }: StaffViewProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const widthPx = useWidth(root);
  const width = Math.round(widthPx / zoomFor(widthPx));
  const withNames = widthPx >= NAMES_FROM_PX && score.parts.length > 1;
  const resolved = useMemo(() => resolveScore(score), [score]);
  const systems = useMemo(() => {
    const longestName = Math.max(0, ...resolved.score.parts.map(({ name = '' }) => name.length));
    return width > 0 ? breakLines(resolved, width, withNames ? NAME_LETTER_WIDTH * longestName : 0) : [];
  }, [resolved, width, withNames]);

  const { status, seeks } = usePlayerState(player);
  const systemAt = useCallback(
    (seconds: number) => {
      const { bar } = placeAt(player.timeline, seconds);
      return systems.findIndex(({ to }) => bar < to);
    },
    [player, systems],
  );
  const current = usePosition(player, systemAt);

  const follow = useFollowScroll();
  const seeksSeen = useRef(seeks);
  useEffect(() => {
    const isSeek = seeksSeen.current !== seeks;
    seeksSeen.current = seeks;
    const system = root.current?.children[systemAt(player.position())];
    if (system instanceof HTMLElement && (isSeek || status === 'playing')) follow(system, isSeek);
  }, [current, seeks, status, follow, player, systemAt]);

  const numberOf = (bar: number): number => Math.max(1, resolved.bars[bar]?.number ?? 1);
  return (
    <div ref={root} className={styles.staves}>
      {systems.map((plan, index) => (
        <SystemView
          key={index}
          {...{ resolved, plan, width, player, markedBars, failureText }}
          withNames={withNames && index === 0}
          hasCursor={status !== 'idle' && index === current}
          label={describeSystem(numberOf(plan.from), numberOf(plan.to - 1))}
        />
      ))}
    </div>
  );
}

/** Pixels for each abcjs unit: smaller on a phone, so that a system still holds a phrase. */
function zoomFor(widthPx: number): number {
  return Math.min(1.1, Math.max(0.78, 0.62 + widthPx / 2000));
}

/** While a window is being dragged the drawings just scale; they are laid out again when it rests. */
function useWidth(root: { current: HTMLElement | null }): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const measure = (): void => setWidth(element.clientWidth);
    // An observer reports once as soon as it starts, and that first width is not waited for.
    const observer = new ResizeObserver(() => {
      const delayMs = timer === undefined ? 0 : RESIZE_DELAY_MS;
      clearTimeout(timer);
      timer = setTimeout(measure, delayMs);
    });
    observer.observe(element);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [root]);
  return width;
}
