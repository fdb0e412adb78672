import { type ResolvedScore, resolveScore, type Score } from '../score';
import { breakLines, type SystemPlan } from './break-lines';
import { prepareSystem } from './draw-system';
import { addSvg, setAttributes } from './svg';

interface Box {
  width: number;
  height: number;
}

/** In the units of abcjs: the widths of a system that are tried, and about the height that one staff takes. */
const WIDTHS = [240, 280, 330, 390, 460, 540, 640, 760, 900];
const STAFF_HEIGHT = 80;

/** A few bars each, as large as fits `box` and all at one size. Each is a drawing that needs no style sheet. */
export function engraveExcerpts(scores: readonly Score[], box: Box): SVGSVGElement[] {
  const resolved = scores.map(resolveScore);
  const scaleAt = (width: number): number => Math.min(...resolved.map((score) => estimateScale(score, width, box)));
  const width = WIDTHS.reduce((best, other) => (scaleAt(other) > scaleAt(best) ? other : best));

  // abcjs measures text in the document, so it has to draw there.
  const stage = document.body.appendChild(document.createElement('div'));
  Object.assign(stage.style, { position: 'fixed', inset: '0', visibility: 'hidden' });
  try {
    const drawn = resolved.map((score) => stackSystems(score, breakLines(score, width), stage));
    const scale = Math.min(...drawn.map(({ size }) => Math.min(box.width / size.width, box.height / size.height)));
    return drawn.map(({ drawing, size }) => {
      const view = { width: box.width / scale, height: box.height / scale };
      const corner = `${(size.width - view.width) / 2} ${(size.height - view.height) / 2}`;
      setAttributes(drawing, { ...box, viewBox: `${corner} ${view.width} ${view.height}` });
      return drawing;
    });
  } finally {
    stage.remove();
  }
}

function estimateScale(score: ResolvedScore, width: number, box: Box): number {
  const plans = breakLines(score, width);
  const widest = Math.max(width, ...plans.map(({ needs }) => needs));
  return Math.min(box.width / widest, box.height / (plans.length * score.staves.length * STAFF_HEIGHT));
}

function stackSystems(
  score: ResolvedScore,
  plans: SystemPlan[],
  stage: Element,
): { drawing: SVGSVGElement; size: Box } {
  const drawing = addSvg(undefined, 'svg', { color: '#000', 'font-family': 'serif' });
  const size = { width: 0, height: 0 };
  for (const plan of plans) {
    const host = stage.appendChild(document.createElement('div'));
    const full = { ...plan, width: Math.max(plan.width, plan.needs), justify: true };
    const layout = prepareSystem(score, full, { barNumbers: 0, withPartNames: false }).draw(host);
    const system = host.querySelector('svg') as SVGElement;
    for (const unseen of system.querySelectorAll('style, title')) unseen.remove();
    setAttributes(system, { ...layout.size, y: size.height, overflow: 'visible' });
    drawing.append(system);
    size.width = Math.max(size.width, layout.size.width);
    size.height += layout.size.height;
  }
  return { drawing, size };
}
