import { type RefObject, useLayoutEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type ResolvedScore, resolveOnce, type Score } from '../score';
import { linePlanner, planLongLine, type SystemPlan } from './break-lines';
import type { Display } from './display';
import type { SystemLook } from './draw-system';
import { withNames } from './tone-names';

const RESIZE_DELAY_MS = 200;
/** Part names would take too much of a narrower system. */
const NAMES_FROM_PX = 600;
const NAME_LETTER_WIDTH = 8;

export function useResolved(score: Score, { toneNames, german }: Display): ResolvedScore {
  const { language } = useTranslation().i18n;
  return useMemo(
    () => resolveOnce(withNames(score, { toneNames, german, language })),
    [score, toneNames, german, language],
  );
}

export function useLook({ barNumbers, tablature, tablatureStaff }: Display, withPartNames: boolean): SystemLook {
  return useMemo(
    () => ({ barNumbers, tablature, tablatureStaff, withPartNames }),
    [barNumbers, tablature, tablatureStaff, withPartNames],
  );
}

/** The room that the part names take before the first system. */
export function namesIndent({ parts }: Score): number {
  return parts.length > 1 ? NAME_LETTER_WIDTH * Math.max(...parts.map(({ name = '' }) => name.length)) : 0;
}

/** Lays a score out for the width of `root`. `scale` is in pixels for each abcjs unit. */
export function useSystems(
  root: RefObject<HTMLElement | null>,
  resolved: ResolvedScore,
  { zoom = 1, barsPerLine, horizontal }: Display,
): { systems: SystemPlan[]; scale: number; withPartNames: boolean } {
  const widthPx = useWidth(root);
  const scale = zoom * scaleFor(widthPx);
  const width = Math.round(widthPx / scale);
  const indent = widthPx >= NAMES_FROM_PX ? namesIndent(resolved.score) : 0;
  // A new one for each width or setting, since only an edit should keep the line breaks.
  const plan = useMemo(() => linePlanner(width, { indent, barsPerLine }), [width, indent, barsPerLine]);
  const systems = useMemo(() => {
    if (width === 0) return [];
    return horizontal ? planLongLine(resolved, indent) : plan(resolved);
  }, [resolved, width, indent, horizontal, plan]);
  return { systems, scale, withPartNames: indent > 0 };
}

/** Smaller on a phone, so that a system still holds a phrase. */
function scaleFor(widthPx: number): number {
  return Math.min(1.1, Math.max(0.78, 0.62 + widthPx / 2000));
}

/** While a window is being dragged the drawings just scale; they are laid out again when it rests. */
function useWidth(root: RefObject<HTMLElement | null>): number {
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
