import { type ComponentProps, type MouseEvent, type PointerEvent, useRef, useState } from 'react';
import type { BarRange } from '../score';
import type { NotePlace } from './display';
import { barAt, nearestHead, type SystemLayout } from './system-layout';

export interface PointerActions {
  /** Gets the note head or rest nearest to a tap, and then nothing else does. */
  onTapNote?: (place: NotePlace) => void;
  /** Gets the index of a tapped bar. Without it, the player goes there. */
  onTapBar?: (bar: number) => void;
  loop?: BarRange;
  /** Gives the loop a thumb at each end, and is called when one is let go. */
  onLoopChange?: (loop: BarRange) => void;
}

/** Handlers for the element that holds the systems, and the loop as it stands during a drag. */
export function usePointer(
  layouts: WeakMap<Element, SystemLayout>,
  { onTapNote, onTapBar, loop, onLoopChange }: PointerActions,
): { handlers: ComponentProps<'div'>; shownLoop: BarRange | undefined } {
  const [drag, setDrag] = useState<{ end: keyof BarRange; loop: BarRange }>();
  const wasDrag = useRef(false);

  function locate({
    currentTarget,
    clientX,
    clientY,
  }: MouseEvent): { layout: SystemLayout; x: number; y: number } | undefined {
    const outside = (box: DOMRect): number =>
      Math.max(0, box.top - clientY, clientY - box.bottom) + Math.max(0, box.left - clientX, clientX - box.right);
    const [nearest] = [...currentTarget.children]
      .map((system) => ({ layout: layouts.get(system), box: system.getBoundingClientRect() }))
      .sort((a, b) => outside(a.box) - outside(b.box));
    const { layout, box } = nearest ?? {};
    return layout && box && { layout, x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height };
  }

  function onClick(event: MouseEvent): void {
    const spot = wasDrag.current ? undefined : locate(event);
    if (!spot) return;
    const head = nearestHead(spot.layout, spot.x, spot.y);
    const bar = barAt(spot.layout, spot.x);
    if (onTapNote && head) onTapNote({ address: head.address, note: head.note });
    else if (!onTapNote && bar) onTapBar?.(bar.bar);
  }

  function onPointerDown({ target, currentTarget, pointerId }: PointerEvent): void {
    const end = target instanceof HTMLElement ? target.dataset.thumb : undefined;
    wasDrag.current = end !== undefined;
    if (!loop || (end !== 'from' && end !== 'to')) return;
    // The thumb itself is replaced when it crosses to another system, so it cannot hold the pointer.
    currentTarget.setPointerCapture(pointerId);
    setDrag({ end, loop });
  }

  function onPointerMove(event: PointerEvent): void {
    const spot = drag && locate(event);
    const bar = spot && barAt(spot.layout, spot.x);
    if (!drag || !spot || !bar) return;
    const line = bar.bar + (spot.x > (bar.left + bar.right) / 2 ? 1 : 0);
    const at = drag.end === 'from' ? Math.min(line, drag.loop.to - 1) : Math.max(line, drag.loop.from + 1);
    if (at !== drag.loop[drag.end]) setDrag({ ...drag, loop: { ...drag.loop, [drag.end]: at } });
  }

  function onPointerUp(): void {
    if (drag) onLoopChange?.(drag.loop);
    setDrag(undefined);
  }

  const handlers = { onClick, onPointerDown, onPointerMove, onPointerUp, onPointerCancel: () => setDrag(undefined) };
  return { handlers, shownLoop: drag?.loop ?? loop };
}
