import { type CSSProperties, type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import type { BarRange } from '../score';
import { classNames } from '../ui';
import { cursorX, placeAt } from './cursor';
import { type NotePlace, noteKey } from './display';
import type { Player } from './player';
import styles from './staff-view.module.css';
import type { BarLayout, SystemLayout } from './system-layout';
import { watchPosition } from './use-player';

// What lies over or under a drawn system. Each is placed in shares of the system, so it scales with the drawing.

export function Marks({ layout, markedBars }: { layout: SystemLayout; markedBars: ReadonlySet<number> }): ReactElement {
  return (
    <div className={styles.band} style={bandOf(layout)}>
      {layout.bars
        .filter(({ bar }) => markedBars.has(bar))
        .map((bar) => (
          <span key={bar.bar} data-marked className={styles.mark} style={spanOf(bar, bar)} />
        ))}
    </div>
  );
}

/** The looped bars of a system, and the thumb of each end of the loop that falls in it. */
export function LoopBand(props: { layout: SystemLayout; loop: BarRange; hasThumbs: boolean }): ReactElement | null {
  const { layout, loop, hasThumbs } = props;
  const bars = layout.bars.filter(({ bar }) => bar >= loop.from && bar < loop.to);
  const [first, last] = [bars[0], bars.at(-1)];
  if (!first || !last) return null;
  return (
    <div className={styles.band} style={{ ...bandOf(layout), ...spanOf(first, last) }}>
      <span data-looped className={styles.looped} />
      {hasThumbs && first.bar === loop.from && (
        <span data-thumb="from" className={classNames(styles.thumb, styles.from)} />
      )}
      {hasThumbs && last.bar === loop.to - 1 && (
        <span data-thumb="to" className={classNames(styles.thumb, styles.to)} />
      )}
    </div>
  );
}

export function Selection({ layout, selected }: { layout: SystemLayout; selected: NotePlace }): ReactElement | null {
  const ring = useRef<HTMLSpanElement>(null);
  const key = noteKey(selected.address);
  const own = layout.heads.filter(({ address }) => noteKey(address) === key);
  const head = own.find(({ note }) => note === selected.note) ?? own[0];
  useEffect(() => {
    ring.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [key, selected.note]);
  useLayoutEffect(() => {
    head?.shape?.setAttribute('data-chosen', '');
    return () => head?.shape?.removeAttribute('data-chosen');
  }, [head]);
  if (!head) return null;
  const place = { '--x': head.x, '--y': head.y, '--units': layout.size.width } as CSSProperties;
  return <span ref={ring} data-selected className={styles.ring} style={place} />;
}

/** Moved on every frame by hand, since React has nothing to add at that rate. */
export function Cursor({ layout, player }: { layout: SystemLayout; player: Player }): ReactElement {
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
      light(player.getState().status === 'playing' ? soundingShapes(current, time) : []);
    });
    return () => {
      stop();
      light([]);
    };
  }, [layout, player]);

  return (
    <div ref={cursor} className={styles.band} style={bandOf(layout)}>
      <span className={styles.bar} data-cursor-bar />
      <span className={styles.line} data-cursor />
    </div>
  );
}

export function useNoteColors(layout: SystemLayout | undefined, colors: ReadonlyMap<string, string> | undefined): void {
  useLayoutEffect(() => {
    if (!layout || !colors) return undefined;
    const painted = layout.heads.flatMap(({ address, note, shape, event }) => {
      const own = colors.get(noteKey(address, note));
      const [target, color] = own ? [shape, own] : [event, colors.get(noteKey(address))];
      if (!target || !color) return [];
      target.setAttribute('data-colored', '');
      target.style.setProperty('--note-color', color);
      return target;
    });
    return () => {
      for (const target of painted) target.removeAttribute('data-colored');
    };
  }, [layout, colors]);
}

function soundingShapes({ notes }: BarLayout, time: number): Element[] {
  return notes.flatMap(({ from, to, shapes }) => (from <= time + 1e-6 && time + 1e-6 < to ? shapes : []));
}

function bandOf({ top, bottom }: SystemLayout): CSSProperties {
  return { '--top': top, '--bottom': bottom } as CSSProperties;
}

function spanOf({ left }: BarLayout, { right }: BarLayout): CSSProperties {
  return { '--left': left, '--right': right } as CSSProperties;
}
