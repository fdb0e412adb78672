import type { Score, SourceBox } from '@stavelight/shared/score';

/** In shares of a page's width and height. */
export type Rectangle = Omit<SourceBox, 'page'>;

export interface PageLayout {
  /** Quarter turns clockwise that make the music read from left to right. */
  turns: number;
  /** Each bar's place on the turned page. */
  places: (Rectangle & { bar: number })[];
  /** The share of the turned page's width that has music on it. */
  musicWidth: number;
}

/** A photo may lie on its side or upside down, which the order of its bars gives away. */
export function layOutPage({ bars }: Score, page: number): PageLayout {
  const found = bars.flatMap(({ boxes = [] }, bar) =>
    boxes.filter((box) => box.page === page).map(({ x, y, width, height }) => ({ bar, x, y, width, height })),
  );
  const layouts = [0, 1, 2, 3].map((turns) => {
    const places = found.map((place) => ({ ...place, ...turn(place, turns) }));
    const votes = places.filter((place, index) => index > 0 && follows(place, places[index - 1] as Rectangle)).length;
    return { turns, places, votes };
  });
  const { turns, places } = layouts.reduce((best, layout) => (layout.votes > best.votes ? layout : best));
  const musicWidth = Math.max(...places.map(({ x, width }) => x + width)) - Math.min(...places.map(({ x }) => x));
  return { turns, places, musicWidth: musicWidth > 0 ? musicWidth : 1 };
}

/** The pages that have bars on them, in order. */
export function scannedPages({ bars }: Score): number[] {
  return [...new Set(bars.flatMap(({ boxes = [] }) => boxes.map(({ page }) => page)))].sort((a, b) => a - b);
}

/** A bar that was added since the scan has no place of its own, so the last one before it that has stands in. */
export function nearestScannedBar({ bars }: Score, bar: number): number {
  const before = bars.findLastIndex(({ boxes }, index) => index <= bar && boxes?.length);
  return before >= 0 ? before : bars.findIndex(({ boxes }) => boxes?.length);
}

function turn(box: Rectangle, turns: number): Rectangle {
  if (turns === 0) return box;
  return turn({ x: 1 - box.y - box.height, y: box.x, width: box.height, height: box.width }, turns - 1);
}

/** Whether a bar starts where the one before it ends, at the same height. The boxes of a slanted photo overlap. */
function follows(bar: Rectangle, before: Rectangle): boolean {
  const gap = bar.x - (before.x + before.width);
  const isLevel = Math.abs(bar.y + bar.height / 2 - (before.y + before.height / 2)) < before.height / 2;
  return isLevel && gap < 0.003 && gap > -0.6 * Math.min(bar.width, before.width);
}
