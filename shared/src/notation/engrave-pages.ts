import { resolveScore, type Score } from '../score';
import { breakLines } from './break-lines';
import type { Display } from './display';
import { prepareSystem } from './draw-system';
import { addSvg, setAttributes } from './svg';
import { withNames } from './tone-names';
import { namesIndent } from './use-systems';

export interface PageOptions extends Pick<Display, 'zoom' | 'toneNames' | 'german' | 'language' | 'tablature'> {
  /** In points. */
  paper: { width: number; height: number };
  /** Opposite the composer: the part, or the transposition. */
  remark?: string;
}

/** In points. */
const [MARGIN, SYSTEM_GAP, WIDEST_GAP, HEADING_HEIGHT] = [42, 8, 30, 58];
const [TITLE_SIZE, SMALL_SIZE] = [20, 10];
/** Makes a staff 6.8 mm high. */
const POINTS_PER_UNIT = 0.62;
const LETTER_WIDTH = 0.5;

interface Engraved {
  drawing: SVGElement;
  height: number;
}

/** The score on pages, each a drawing that needs no style sheet. It pauses after each system, so the page stays live. */
export async function engravePages(score: Score, options: PageOptions, signal: AbortSignal): Promise<SVGSVGElement[]> {
  const { paper } = options;
  const room = (page: number): number => paper.height - 2 * MARGIN - (page === 0 ? HEADING_HEIGHT : 0);
  const pages: Engraved[][] = [[]];
  let used = 0;
  for (const system of await engraveSystems(score, options, signal)) {
    if (used > 0 && used + system.height > room(pages.length - 1)) {
      pages.push([]);
      used = 0;
    }
    pages.at(-1)?.push(system);
    used += system.height + SYSTEM_GAP;
  }

  return pages.map((systems, index) => {
    const page = addSvg(undefined, 'svg', {
      viewBox: `0 0 ${paper.width} ${paper.height}`,
      color: '#000',
      'font-family': 'serif',
    });
    addSvg(page, 'rect', { ...paper, fill: '#fff' });
    if (index === 0) addHeading(page, score, options);
    if (pages.length > 1)
      addText(page, String(index + 1), { x: paper.width / 2, y: paper.height - MARGIN / 2 }, 'middle');
    const spare = room(index) - systems.reduce((total, { height }) => total + height, 0);
    const gap = Math.min(
      index === pages.length - 1 ? 2 * SYSTEM_GAP : WIDEST_GAP,
      spare / Math.max(1, systems.length - 1),
    );
    let y = paper.height - MARGIN - room(index);
    for (const { drawing, height } of systems) {
      // A system of very many staves shrinks to fit its page.
      setAttributes(drawing, {
        x: MARGIN,
        y,
        width: paper.width - 2 * MARGIN,
        height: Math.min(height, room(index)),
        overflow: 'visible',
      });
      page.append(drawing);
      y += height + gap;
    }
    return page;
  });
}

async function engraveSystems(score: Score, options: PageOptions, signal: AbortSignal): Promise<Engraved[]> {
  const { paper, zoom = 1, tablature } = options;
  const points = paper.width - 2 * MARGIN;
  const resolved = resolveScore(withNames(score, options));
  const indent = namesIndent(score);
  // abcjs measures text in the document, so it has to draw there.
  const stage = document.body.appendChild(document.createElement('div'));
  Object.assign(stage.style, { position: 'fixed', inset: '0', visibility: 'hidden' });
  const systems: Engraved[] = [];
  try {
    for (const plan of breakLines(resolved, Math.round(points / (POINTS_PER_UNIT * zoom)), { indent })) {
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      const host = stage.appendChild(document.createElement('div'));
      const { size } = prepareSystem(resolved, plan, { tablature, withPartNames: indent > 0 }).draw(host);
      const drawing = host.querySelector('svg') as SVGElement;
      for (const unseen of drawing.querySelectorAll('style, title')) unseen.remove();
      systems.push({ drawing, height: (points * size.height) / size.width });
      host.remove();
    }
    return systems;
  } finally {
    stage.remove();
  }
}

function addHeading(page: SVGElement, { title = '', composer = '' }: Score, { paper, remark = '' }: PageOptions): void {
  const width = paper.width - 2 * MARGIN;
  const fitted = (text: string, size: number, room: number): number =>
    Math.min(size, room / (LETTER_WIDTH * text.length));
  const y = MARGIN + HEADING_HEIGHT - SMALL_SIZE;
  addText(
    page,
    title,
    { x: paper.width / 2, y: MARGIN + TITLE_SIZE, 'font-size': fitted(title, TITLE_SIZE, width) },
    'middle',
  );
  addText(
    page,
    remark,
    { x: MARGIN, y, 'font-size': fitted(remark, SMALL_SIZE, width / 2), 'font-style': 'italic' },
    'start',
  );
  addText(page, composer, { x: MARGIN + width, y, 'font-size': fitted(composer, SMALL_SIZE, width / 2) }, 'end');
}

function addText(page: SVGElement, text: string, attributes: Record<string, number | string>, anchor: string): void {
  // Control characters are not allowed in XML, and the page would not load as a picture.
  if (text)
    addSvg(
      page,
      'text',
      { 'font-size': SMALL_SIZE, 'text-anchor': anchor, ...attributes },
      text.replace(/\p{Cc}/gu, ' '),
    );
}
