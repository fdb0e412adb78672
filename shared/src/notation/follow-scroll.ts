import { type RefObject, useEffect, useRef, useState } from 'react';
import type { SystemPlan } from './break-lines';
import { placeAt } from './cursor';
import type { Player } from './player';
import { watchPosition } from './use-player';

/** After the reader has scrolled for themselves, the page is left alone for this long. */
const HANDS_OFF_MS = 4000;
/** In one long line the playing bar is kept before this share of the width, so that the next can be read. */
const SIDEWAYS_LIMIT = 0.7;
const SIDEWAYS_MARGIN_PX = 24;

/** The index of the system that has the cursor, or -1 while the player is idle. With `follows`, it is kept in view. */
export function useCursorSystem(
  root: RefObject<HTMLElement | null>,
  systems: SystemPlan[],
  player: Player | undefined,
  follows: boolean,
): number {
  const [{ bar, seeks, isPlaying }, setPlace] = useState({
    bar: -1,
    seeks: player?.getState().seeks,
    isPlaying: false,
  });
  useEffect(() => {
    if (!player) return undefined;
    return watchPosition(player, (seconds) => {
      const { status, seeks: count } = player.getState();
      const now = {
        bar: status === 'idle' ? -1 : placeAt(player.timeline, seconds).bar,
        seeks: count,
        isPlaying: status === 'playing',
      };
      setPlace((was) =>
        was.bar === now.bar && was.seeks === now.seeks && was.isPlaying === now.isPlaying ? was : now,
      );
    });
  }, [player]);
  const current = player ? systems.findIndex(({ from, to }) => bar >= from && bar < to) : -1;

  const scrolledAt = useRef(-Infinity);
  useEffect(() => {
    const note = (): void => {
      scrolledAt.current = performance.now();
    };
    const stop = new AbortController();
    for (const type of ['wheel', 'touchmove']) addEventListener(type, note, { passive: true, signal: stop.signal });
    return () => stop.abort();
  }, []);

  const seeksSeen = useRef(seeks);
  useEffect(() => {
    const isSeek = seeksSeen.current !== seeks;
    const system = root.current?.children[current];
    const mayFollow = follows && isPlaying && performance.now() - scrolledAt.current > HANDS_OFF_MS;
    if (!(system instanceof HTMLElement) || !(isSeek || mayFollow)) return undefined;
    // A system that was far away is drawn only now, and its cursor after that.
    const frame = requestAnimationFrame(() => {
      // Only now, since a link to a bar seeks before there are any systems.
      seeksSeen.current = seeks;
      bringIntoView(system, isSeek);
    });
    return () => cancelAnimationFrame(frame);
  }, [root, current, bar, seeks, isPlaying, follows]);
  return current;
}

/**
 * Keeps a system in view, and the one after it if both fit. The bars that cover the window are known from the
 * root's `scroll-padding-top` and the system's `scroll-margin`.
 */
function bringIntoView(system: HTMLElement, isSeek: boolean): void {
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const line = system.parentElement;
  const isSideways = line !== null && 'horizontal' in line.dataset;
  if (isSideways) scrollSideways(line, isSeek, isCalm);

  const pixels = (length: string): number => Number.parseFloat(length) || 0;
  const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(system);
  const top = pixels(getComputedStyle(document.documentElement).scrollPaddingTop) + pixels(scrollMarginTop);
  // A bar that was tapped is in view already, and should not move away from under the finger.
  const wanted = isSeek || isSideways ? system : (system.nextElementSibling ?? system);
  const box = system.getBoundingClientRect();
  if (box.top >= top - 1 && wanted.getBoundingClientRect().bottom <= innerHeight - pixels(scrollMarginBottom)) return;
  const behavior = isCalm || Math.abs(box.top) > 2 * innerHeight ? 'instant' : 'smooth';
  (isSideways ? line : system).scrollIntoView({ block: 'start', behavior });
}

function scrollSideways(line: HTMLElement, isSeek: boolean, isCalm: boolean): void {
  const bar = line.querySelector('[data-cursor-bar]')?.getBoundingClientRect();
  const view = line.getBoundingClientRect();
  if (!bar || (bar.left >= view.left && bar.right <= view.left + view.width * (isSeek ? 1 : SIDEWAYS_LIMIT))) return;
  const left = bar.left - view.left - SIDEWAYS_MARGIN_PX;
  line.scrollBy({ left, behavior: isCalm || Math.abs(left) > 2 * view.width ? 'instant' : 'smooth' });
}
