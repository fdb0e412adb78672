import abcjs from 'abcjs';
import type { Tune, TuneStaff } from '../abc-reader/tune';
import type { BarRange, ResolvedScore } from '../score';
import { writeSystem } from '../score/abc/write-abc';
import { noteOf } from '../score/engraving/pieces';
import type { SystemPlan } from './break-lines';
import { correctTune, type DrawnPiece, type Engraved } from './correct-tune';
import type { Display } from './display';
import { drawTablature } from './draw-tablature';
import { joinLyricLines } from './join-lyric-lines';
import { drawOctaveLines } from './octave-lines';
import { setAttributes } from './svg';
import { type Engraving, layOutSystem, type SystemLayout } from './system-layout';
import { detachEights } from './tenor-clef';
import { TONE_NAME_MARK } from './tone-names';

export interface SystemLook extends Pick<Display, 'barNumbers' | 'tablature' | 'tablatureStaff'> {
  withPartNames: boolean;
}

export interface PreparedSystem {
  /** Equal for two systems that would be drawn alike, so that an edit redraws only what it changed. */
  signature: string;
  /** Draws an SVG that scales with `host`. A system that needs more room than its plan gives it shrinks. */
  draw(host: HTMLElement): SystemLayout;
}

interface EngravedLine {
  staffGroup?: { startx: number; w: number; staffs: Engraving['staves'] };
}

const SIDE_PADDING = 2;
const FONTS = {
  vocalfont: 'serif 12',
  gchordfont: 'sans-serif 11',
  annotationfont: 'serif 11 italic',
  tempofont: 'serif 12 bold',
  measurefont: 'serif 10 italic',
  repeatfont: 'serif 11',
  voicefont: 'serif 12',
  tripletfont: 'serif 10 italic',
};

export function prepareSystem(resolved: ResolvedScore, plan: SystemPlan, look: SystemLook): PreparedSystem {
  const { text, tokens } = writeSystem(resolved, plan, look.withPartNames && plan.from === 0);
  const notInText = tokens.map(({ piece, piece: { source } }) => [
    source?.address.event,
    noteOf(piece)?.stem,
    [...(source?.tiedFrom.values() ?? []), ...(source?.tiedTo.values() ?? [])].map(({ address }) => address.voice),
  ]);
  const around = [resolved.bars[plan.from]?.number, resolved.bars[plan.to]?.bar.ending];

  function draw(host: HTMLElement): SystemLayout {
    let pieces: DrawnPiece[] = [];
    let drawEights: (() => void) | undefined;
    const [tune] = abcjs.renderAbc(host, text, {
      staffwidth: plan.width - 2 * SIDE_PADDING,
      paddingleft: SIDE_PADDING,
      paddingright: SIDE_PADDING,
      paddingtop: 0,
      paddingbottom: 10,
      ariaLabel: '',
      add_classes: true,
      selectTypes: false,
      lineThickness: 0.15,
      format: { ...FONTS, stretchlast: plan.justify ? 1 : 0 },
      afterParsing: (parsed) => {
        const own = parsed as unknown as Tune;
        pieces = correctTune(own, tokens, resolved, plan);
        numberBars(own.lines.flatMap((line) => line.staff ?? [])[0], pieces, resolved, plan, look.barNumbers);
        drawEights = detachEights(own);
        return parsed;
      },
    });

    const svg = host.querySelector('svg');
    const [line] = tune.lines as (Tune['lines'][number] & EngravedLine)[];
    if (!svg || !line?.staffGroup) throw new Error(`Bars ${plan.from} to ${plan.to} drew nothing.`);
    const { startx, w: endx, staffs } = line.staffGroup;
    const size = { width: Math.max(plan.width, endx + SIDE_PADDING), height: Number(svg.getAttribute('height')) };
    const barLines = [startx, ...findBarLines(line.staff?.[0], pieces, plan, endx)];
    drawEights?.();
    drawOctaveLines(pieces);
    joinLyricLines(pieces);
    restyleText(svg);
    if (look.tablature && look.tablature !== 'none') {
      const own = pieces.filter(({ staff }) => staff === (look.tablatureStaff ?? 0));
      size.height += drawTablature(svg, look.tablature, own, { top: size.height, barLines });
    }
    svg.setAttribute('viewBox', `0 0 ${size.width} ${size.height}`);
    for (const name of ['width', 'height', 'style', 'role']) svg.removeAttribute(name);
    host.removeAttribute('style');
    return layOutSystem({ size, staves: staffs, barLines, pieces }, resolved, plan);
  }

  return { signature: JSON.stringify([text, notInText, around, plan.from, plan.width, plan.justify, look]), draw };
}

/** abcjs writes a number on the bar line before its bar, or over the clef. */
function numberBars(
  top: TuneStaff | undefined,
  pieces: DrawnPiece[],
  { bars }: ResolvedScore,
  { from }: BarRange,
  every?: number,
): void {
  if (!top || every === 0) return;
  if (from > 0 && !bars[from]?.bar.partial) top.barNumber = bars[from]?.number;
  const elements = top.voices[0] ?? [];
  elements.forEach((element, index) => {
    if (!every || element.el_type !== 'bar') return;
    const next = elements.slice(index + 1).find(({ el_type }) => el_type === 'note' || el_type === 'bar');
    const bar = pieces.find((piece) => piece.element === next)?.token.bar ?? from;
    const { number = 0, bar: printed } = bars[bar] ?? {};
    if (bar > from && !printed?.partial && number % every === 0) Object.assign(element, { barNumber: number });
  });
}

function findBarLines(top: TuneStaff | undefined, pieces: DrawnPiece[], { from, to }: BarRange, end: number): number[] {
  const drawn = (top?.voices[0] ?? []).flatMap((element) =>
    element.el_type === 'bar' ? ((element as Engraved).abselem?.x ?? []) : [],
  );
  return Array.from({ length: to - from }, (_, index) => {
    const own = pieces.filter(({ token }) => token.bar === from + index);
    const last = Math.max(...own.map(({ element }) => element.abselem?.x ?? 0));
    return from + index === to - 1 ? end : (drawn.find((x) => x > last) ?? end);
  });
}

/** In attributes, not in a style sheet, so that a printed page looks the same. */
function restyleText(svg: SVGElement): void {
  // Fine and D.C. end at their bar line instead of hanging over the edge of the page.
  for (const text of svg.querySelectorAll('.abcjs-bar text:not(.abcjs-bar-number)'))
    text.setAttribute('text-anchor', 'end');
  for (const number of svg.querySelectorAll('.abcjs-bar-number')) {
    // The first one has to clear a bracket's tip and the clef.
    setAttributes(number, { opacity: 0.7, transform: `translate(0 ${number.closest('.abcjs-bar') ? 0 : -7})` });
  }
  for (const line of svg.querySelectorAll('.abcjs-lyric tspan')) {
    if (line.textContent.includes(TONE_NAME_MARK))
      setAttributes(line, { 'data-tone-name': '', 'font-family': 'sans-serif', 'font-size': 12, 'font-weight': 600 });
  }
}
