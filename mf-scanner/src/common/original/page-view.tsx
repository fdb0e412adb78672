import type { SheetPage } from '@stavelight/shared/contract';
import type { Score } from '@stavelight/shared/score';
import { type CSSProperties, type MouseEvent, type ReactElement, useLayoutEffect, useRef } from 'react';
import styles from './original-page.module.css';
import type { PageLayout, Rectangle } from './page-layout';

interface PageViewProps {
  score: Score;
  picture: SheetPage;
  layout: PageLayout;
  label: string;
  bar: number;
  /** False when `bar` only stands in for one that is not on the page. */
  isExact: boolean;
  staff?: number;
  zoom: number;
  onPickBar: (bar: number, staff: number) => void;
}

const MARGIN_PX = 10;

/** A page that scrolls, with the bars in doubt tinted and one bar framed and kept in view. */
export function PageView(props: PageViewProps): ReactElement {
  const { score, picture, layout, label, bar, isExact, staff = 0, zoom, onPickBar } = props;
  const [pane, sheet] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const staffCount = score.parts.reduce((count, { staves }) => count + staves.length, 0);
  const current = layout.places.find((place) => place.bar === bar);
  const { x = 0, y = 0, width = 0, height = 0 } = current ?? {};

  useLayoutEffect(() => {
    const [outer, inner] = [pane.current, sheet.current];
    if (!outer || !inner) return undefined;
    const show = (): void =>
      reveal(outer, inner, { x, y, width, height }, staffCount > 1 ? staff / (staffCount - 1) : 0.5);
    // It also reports once when it starts.
    const observer = new ResizeObserver(show);
    for (const element of [outer, inner]) observer.observe(element);
    return () => observer.disconnect();
  }, [pane, sheet, x, y, width, height, staff, staffCount]);

  const pick = ({ clientX, clientY, currentTarget }: MouseEvent): void => {
    const box = currentTarget.getBoundingClientRect();
    const [across, down] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    const tapped = layout.places.find(
      (one) => across >= one.x && across <= one.x + one.width && down >= one.y && down <= one.y + one.height,
    );
    if (tapped)
      onPickBar(tapped.bar, Math.min(staffCount - 1, Math.floor((staffCount * (down - tapped.y)) / tapped.height)));
  };

  const ratio = layout.turns % 2 === 0 ? picture.width / picture.height : picture.height / picture.width;
  const size = { '--scale': zoom / layout.musicWidth, aspectRatio: ratio } as CSSProperties;
  return (
    // The keyboard scrolls it, and reaches every bar through the notation.
    <div ref={pane} data-scrolls role="group" tabIndex={0} aria-label={label} className={styles.pane}>
      <div ref={sheet} role="presentation" className={styles.sheet} style={size} onClick={pick}>
        <img
          src={picture.image}
          alt=""
          draggable={false}
          style={{ width: `${layout.turns % 2 === 0 ? 100 : 100 / ratio}%`, rotate: `${90 * layout.turns}deg` }}
        />
        {layout.places.map(
          (place, index) =>
            Boolean(score.bars[place.bar]?.doubts?.length) && (
              <span key={index} className={styles.doubt} style={inset(place)} />
            ),
        )}
        {current && isExact && <span data-current-bar={bar} className={styles.current} style={inset(current)} />}
      </div>
    </div>
  );
}

function inset({ x, y, width, height }: Rectangle): CSSProperties {
  return { inset: [y, 1 - x - width, 1 - y - height, x].map((share) => `${100 * share}%`).join(' ') };
}

/** Scrolls only if it has to. Of a bar that is taller than the pane it shows the part at `depth`, 0 being the top. */
function reveal(pane: HTMLElement, sheet: HTMLElement, bar: Rectangle, depth: number): void {
  const target = (start: number, size: number, scrolled: number, room: number, share: number): number => {
    const spare = room - size - 2 * MARGIN_PX;
    if (spare < 0) return start - MARGIN_PX - share * spare;
    const isInView = start - MARGIN_PX >= scrolled && start + size + MARGIN_PX <= scrolled + room;
    return isInView ? scrolled : start - MARGIN_PX - spare / 2;
  };
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = sheet;
  pane.scrollTo({
    left: target(offsetLeft + bar.x * offsetWidth, bar.width * offsetWidth, pane.scrollLeft, pane.clientWidth, 0),
    top: target(offsetTop + bar.y * offsetHeight, bar.height * offsetHeight, pane.scrollTop, pane.clientHeight, depth),
  });
}
