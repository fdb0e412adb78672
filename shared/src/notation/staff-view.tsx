import { type CSSProperties, type ReactElement, useEffect, useRef, useState } from 'react';
import type { Score } from '../score';
import type { Display, NotePlace } from './display';
import { useCursorSystem } from './follow-scroll';
import type { Player } from './player';
import styles from './staff-view.module.css';
import type { SystemLayout } from './system-layout';
import { SystemView } from './system-view';
import { useNotationText } from './use-music-names';
import { type PointerActions, usePointer } from './use-pointer';
import { useLook, useResolved, useSystems } from './use-systems';

export interface StaffViewProps extends PointerActions {
  /** What is drawn. It should have the bars of the player's timeline, in whatever key. */
  score: Score;
  player?: Player;
  display?: Display;
  /** Whether the page scrolls with the music. A seek is followed anyway. */
  follow?: boolean;
  /** Indexes of bars to tint. */
  markedBars?: ReadonlySet<number>;
  /** CSS colours by `noteKey`. Changing them redraws nothing. */
  noteColors?: ReadonlyMap<string, string>;
  /** Ringed, and scrolled into view. */
  selected?: NotePlace;
  /** Told whether some line holds so much that it is drawn too small to read well. */
  onCrowded?: (isCrowded: boolean) => void;
}

const CROWDED_ABOVE = 1.5;

/** A score in systems that fit the width, with a cursor that follows the player. */
export function StaffView(props: StaffViewProps): ReactElement {
  const { score, player, display = {}, follow = true, markedBars, noteColors, selected, onCrowded } = props;
  const t = useNotationText();
  const root = useRef<HTMLDivElement>(null);
  const [layouts] = useState(() => new WeakMap<Element, SystemLayout>());
  const resolved = useResolved(score, display);
  const { systems, scale, withPartNames } = useSystems(root, resolved, display);
  const look = useLook(display, withPartNames);
  const current = useCursorSystem(root, systems, player, follow);
  const { handlers, shownLoop } = usePointer(layouts, {
    ...props,
    onTapBar: props.onTapBar ?? ((bar) => player?.seekToBar(bar)),
  });

  const isCrowded = systems.some(({ needs, width }) => needs > CROWDED_ABOVE * width);
  useEffect(() => onCrowded?.(isCrowded), [onCrowded, isCrowded]);

  const sideways = display.horizontal && {
    'data-horizontal': '',
    role: 'group',
    tabIndex: 0,
    'aria-label': t('notation'),
  };
  return (
    // The keyboard reaches every bar and note through the controls of the screen around this view.
    <div ref={root} className={styles.staves} style={{ '--scale': scale } as CSSProperties} {...handlers} {...sideways}>
      {systems.map((plan, index) => (
        <SystemView
          key={index}
          {...{ resolved, plan, look, layouts, markedBars, noteColors }}
          player={index === current ? player : undefined}
          selected={
            selected && selected.address.bar >= plan.from && selected.address.bar < plan.to ? selected : undefined
          }
          loop={shownLoop && shownLoop.from < plan.to && shownLoop.to > plan.from ? shownLoop : undefined}
          hasThumbs={props.onLoopChange !== undefined}
        />
      ))}
    </div>
  );
}
