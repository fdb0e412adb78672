import { type CSSProperties, memo, type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { BarRange, ResolvedScore } from '../score';
import type { SystemPlan } from './break-lines';
import type { NotePlace } from './display';
import { prepareSystem, type SystemLook } from './draw-system';
import { Cursor, LoopBand, Marks, Selection, useNoteColors } from './overlays';
import type { Player } from './player';
import styles from './staff-view.module.css';
import type { SystemLayout } from './system-layout';
import { useNotationText } from './use-music-names';

export interface SystemViewProps {
  resolved: ResolvedScore;
  plan: SystemPlan;
  look: SystemLook;
  /** Instead of the numbers of its bars. */
  label?: string;
  /** Given only to the system that the cursor is in. */
  player?: Player;
  /** Given only to the system that the note is in. */
  selected?: NotePlace;
  markedBars?: ReadonlySet<number>;
  noteColors?: ReadonlyMap<string, string>;
  loop?: BarRange;
  hasThumbs?: boolean;
  /** Where the system leaves its layout, by its element, for whoever handles the pointer. */
  layouts?: WeakMap<Element, SystemLayout>;
}

/** Systems are drawn when they come this close to being seen, so a long score appears at once. */
const NEAR = { rootMargin: '100% 0px', scrollMargin: '100%' };
const STAFF_HEIGHT_GUESS = 92;

export const SystemView = memo(function SystemView(props: SystemViewProps): ReactElement {
  const { resolved, plan, look, player, selected, markedBars, loop, hasThumbs = false, layouts } = props;
  const t = useNotationText();
  const frame = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(plan.from === 0);
  const [layout, setLayout] = useState<SystemLayout | 'failed'>();
  const drawnAs = useRef<string>(undefined);
  const isWanted = isNear || player !== undefined || selected !== undefined;

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)?.isIntersecting ?? false), NEAR);
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!isWanted || !host.current || !frame.current) return;
    try {
      const system = prepareSystem(resolved, plan, look);
      if (system.signature === drawnAs.current) return;
      drawnAs.current = system.signature;
      const drawn = system.draw(host.current);
      layouts?.set(frame.current, drawn);
      setLayout(drawn);
    } catch (error) {
      // One system that abcjs cannot draw must not take the rest of the score, or its sound, with it.
      console.error(error);
      drawnAs.current = undefined;
      host.current.replaceChildren();
      layouts?.delete(frame.current);
      setLayout('failed');
    }
  }, [isWanted, resolved, plan, look, layouts]);

  const drawn = layout === 'failed' ? undefined : layout;
  useNoteColors(drawn, props.noteColors);
  const [first, last] = [plan.from, plan.to - 1].map((bar) => Math.max(1, resolved.bars[bar]?.number ?? 1));
  const name = props.label ?? t(first === last ? 'system-of-one' : 'system', { first, last });
  const label = layout === 'failed' ? `${name}. ${t('system-failed')}` : name;
  const shape = drawn
    ? { '--units': drawn.size.width, '--above': drawn.top * drawn.size.height }
    : {
        '--units': plan.width,
        aspectRatio: layout ? undefined : plan.width / (STAFF_HEIGHT_GUESS * resolved.staves.length),
      };

  return (
    <div ref={frame} role="img" aria-label={label} className={styles.system} style={shape as CSSProperties}>
      {drawn && loop && <LoopBand layout={drawn} {...{ loop, hasThumbs }} />}
      {drawn && markedBars && <Marks layout={drawn} markedBars={markedBars} />}
      {drawn && player && <Cursor layout={drawn} player={player} />}
      {drawn && selected && <Selection layout={drawn} selected={selected} />}
      <div ref={host} className={styles.drawing} />
      {layout === 'failed' && <p className={styles.failure}>{label}</p>}
    </div>
  );
});
