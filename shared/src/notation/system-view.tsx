import {
  type CSSProperties,
  type MouseEvent,
  memo,
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { ResolvedScore } from '../score';
import type { SystemPlan } from './break-lines';
import { cursorX, placeAt } from './cursor';
import { type BarLayout, drawSystem, type SystemLayout } from './draw-system';
import type { Player } from './player';
import styles from './staff-view.module.css';
import { watchPosition } from './use-player';

export interface SystemViewProps {
  resolved: ResolvedScore;
  plan: SystemPlan;
  /** In abcjs units. */
  width: number;
  withNames: boolean;
  player: Player;
  hasCursor: boolean;
  markedBars: ReadonlySet<number> | undefined;
  label: string;
  failureText: string;
}

/** Systems are drawn when they come this close to the window, so a long score appears at once. */
const DRAW_MARGIN = '100% 0px';
const STAFF_HEIGHT_GUESS = 92;

export const SystemView = memo(function SystemView(props: SystemViewProps): ReactElement {
  const { resolved, plan, width, withNames, player, hasCursor, markedBars, label, failureText } = props;
  const frame = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(plan.from === 0);
  const [layout, setLayout] = useState<SystemLayout | 'failed'>();
  const drawnFor = useRef<unknown[]>([]);
  const isWanted = isNear || hasCursor;

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)?.isIntersecting ?? false), {
      rootMargin: DRAW_MARGIN,
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const inputs = [resolved, plan, width, withNames];
    if (!isWanted || !host.current || inputs.every((input, i) => input === drawnFor.current[i])) return;
    drawnFor.current = inputs;
    try {
      setLayout(drawSystem(host.current, resolved, plan, width, withNames));
    } catch (error) {
      // One system that abcjs cannot draw must not take the rest of the score, or its sound, with it.
      console.error(error);
      host.current.replaceChildren();
      setLayout('failed');
    }
  }, [isWanted, resolved, plan, width, withNames]);

  const drawn = layout === 'failed' ? undefined : layout;
  const seekToTap = ({ clientX, currentTarget }: MouseEvent): void => {
    const box = currentTarget.getBoundingClientRect();
    const tapped = drawn?.bars.find(({ right }) => (clientX - box.left) / box.width <= right);
    if (tapped) player.seekToBar(tapped.bar);
  };

  return (
    // The keyboard reaches every bar through the player's own controls.
    <div
      ref={frame}
      role="img"
      aria-label={layout === 'failed' ? `${label}. ${failureText}` : label}
      className={styles.system}
      style={layout ? undefined : { aspectRatio: width / (STAFF_HEIGHT_GUESS * resolved.staves.length) }}
      onClick={seekToTap}
    >
      {drawn && markedBars && <Marks layout={drawn} markedBars={markedBars} />}
      {drawn && hasCursor && <Cursor layout={drawn} player={player} />}
      <div ref={host} className={styles.drawing} />
      {layout === 'failed' && <p className={styles.failure}>{`${label}. ${failureText}`}</p>}
    </div>
  );
});

function Marks({ layout, markedBars }: { layout: SystemLayout; markedBars: ReadonlySet<number> }): ReactElement {
  return (
    <div className={styles.band} style={bandOf(layout)}>
      {layout.bars
        .filter(({ bar }) => markedBars.has(bar))
        .map(({ bar, left, right }) => (
          <span
            key={bar}
            data-marked
            className={styles.mark}
            style={{ '--left': left, '--right': right } as CSSProperties}
          />
        ))}
    </div>
  );
}

function bandOf({ top, bottom }: SystemLayout): CSSProperties {
  return { '--top': top, '--bottom': bottom } as CSSProperties;
}

/** Moved on every frame by hand, since React has nothing to add at that rate. */
function Cursor({ layout, player }: { layout: SystemLayout; player: Player }): ReactElement {
  const cursor = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let lit: Element[] = [];
    const light = (shapes: Element[]): void => {
      for (const shape of lit) if (!shapes.includes(shape)) shape.removeAttribute('data-sounding');
      for (const shape of shapes) if (!lit.includes(shape)) shape.setAttribute('data-sounding', '');
      lit = shapes;
    };
    const stop = watchPosition(player, (seconds) => {
      const { bar, time } = placeAt(player.timeline, seconds);
      const current = layout.bars.find((one) => one.bar === bar);
      if (!current) return;
      const place = { '--left': current.left, '--right': current.right, '--x': cursorX(current, time) };
      for (const [name, value] of Object.entries(place)) cursor.current?.style.setProperty(name, String(value));
      light(soundingShapes(current, time));
    });
    return () => {
      stop();
      light([]);
    };
  }, [layout, player]);

  return (
    <div ref={cursor} className={styles.band} style={bandOf(layout)}>
      <span className={styles.bar} />
      <span className={styles.line} data-cursor />
    </div>
  );
}

function soundingShapes({ notes }: BarLayout, time: number): Element[] {
  return notes.flatMap(({ from, to, shapes }) => (from <= time + 1e-6 && time + 1e-6 < to ? shapes : []));
}
