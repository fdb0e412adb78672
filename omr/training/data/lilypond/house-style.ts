import { TEXT_FONTS } from '../clutter';
import type { Random } from '../random';

const POINT_MM = 25.4 / 72.27;
/** Aiken's seven shapes, plain and thin, and the four of the Sacred Harp. */
const SHAPE_NOTES = [
  'do re miMirror fa sol la ti',
  'doThin reThin miThin faThin sol laThin tiThin',
  'fa sol la fa sol la mi',
];

/** Paper and layout settings for one page, which is made as tall as its music. */
export function houseStyle(random: Random): string {
  const number = (low: number, high: number): string => random.between(low, high).toFixed(2);
  const sometimes = (chance: number, setting: string): string => (random.chance(chance) ? setting : '');
  // The music font has a cut for each size: the small ones are bolder and rounder.
  const size = random.pick([13, 14, 16, 18, 20, 20, 23, 26]);
  const spaces = (low: number, high: number): string =>
    `${((random.between(low, high) * size * POINT_MM) / 4).toFixed(2)}\\mm`;
  const stem = random.pick([2.7, 3, 3.25, 3.5, 3.5]);
  const gap = `#'((basic-distance . ${number(8, 11)}) (padding . ${number(0.4, 1.5)}))`;
  const overrides = [
    `StaffSymbol.thickness = #${number(0.7, 1.5)}`,
    `StaffSymbol.ledger-line-thickness = #'(${number(0.7, 1.3)} . ${number(0.02, 0.1)})`,
    `Stem.thickness = #${number(0.9, 1.6)}`,
    `Stem.details.lengths = #'(${[0, 0, 0, 0.75, 1.5, 2.5].map((more) => Math.max(3, stem) + more).join(' ')})`,
    `Stem.details.beamed-lengths = #'(${stem - 0.25} ${stem} ${stem + 0.1})`,
    sometimes(stem < 3.2 ? 1 : 0, "Stem.details.beamed-minimum-free-lengths = #'(1.4 1.1 1.0)"),
    sometimes(stem < 3.2 ? 1 : 0, "Stem.details.beamed-extreme-minimum-free-lengths = #'(1.5 1.0)"),
    `Beam.beam-thickness = #${number(0.42, 0.58)}`,
    `Beam.damping = #${random.pick([0.3, 1, 1, 2])}`,
    `Beam.auto-knee-gap = #${random.pick([3.5, 5.5])}`,
    `BarLine.hair-thickness = #${number(1.1, 2.3)}`,
    `BarLine.thick-thickness = #${number(5, 7)}`,
    `BarLine.kern = #${number(2.2, 4)}`,
    `Tie.thickness = #${number(0.9, 2)}`,
    `Slur.thickness = #${number(0.9, 2.2)}`,
    `Dots.font-size = #${number(-0.5, 2)}`,
    `SpacingSpanner.spacing-increment = #${number(0.6, 1.2)}`,
    `SpacingSpanner.shortest-duration-space = #${number(1.4, 2.2)}`,
    `LyricText.font-size = #${number(-1, 1.2)}`,
    `ClefModifier.font-size = #${number(-4.5, -2)}`,
    `TupletNumber.font-size = #${number(-2.5, 0.5)}`,
    `MultiMeasureRest.expand-limit = #${random.pick([1, 1, 1, 10])}`,
    `VerticalAxisGroup.default-staff-staff-spacing = ${gap}`,
    `StaffGrouper.staff-staff-spacing = ${gap}`,
    sometimes(0.4, "ClefModifier.font-shape = #'upright"),
    sometimes(0.4, "ClefModifier.font-series = #'bold"),
    sometimes(0.5, "TupletNumber.font-series = #'bold"),
    sometimes(0.3, "Fingering.font-encoding = #'latin1 \\override Fingering.font-size = #-2.5"),
    sometimes(0.5, "Fingering.staff-padding = #'()"),
    sometimes(0.4, "VoltaBracket.font-encoding = #'latin1 \\override VoltaBracket.font-size = #0"),
    sometimes(0.3, "NoteHead.style = #'altdefault"),
    sometimes(0.06, "Rest.style = #'classical"),
    sometimes(0.05, 'Flag.stencil = #old-straight-flag'),
    sometimes(0.2, 'BarNumber.break-visibility = #end-of-line-invisible'),
  ];
  return `
\\version "2.24.0"
#(set-global-staff-size ${size})
\\paper {
  page-breaking = #ly:one-page-breaking
  paper-width = ${spaces(85, 120)}
  left-margin = ${spaces(3, 4)} right-margin = ${spaces(3, 4)} top-margin = ${spaces(4, 5)} bottom-margin = ${spaces(4, 5)}
  indent = ${spaces(0, 8)}
  tagline = ##f
  system-system-spacing = ${gap}
  score-system-spacing = ${gap}
  #(define fonts (set-global-fonts #:roman "${random.pick(TEXT_FONTS)}" #:factor (/ staff-height pt 20)))
}
\\layout {
  \\context {
    \\Score
    ${overrides.flatMap((override) => (override ? `\\override ${override}` : [])).join('\n    ')}
    ottavationMarkups = #ottavation-${random.pick(['numbers', 'ordinals', 'simple-ordinals'])}
    doubleRepeatBarType = "${random.pick([':..:', ':|.|:', ':|.:'])}"
    ${sometimes(0.06, `shapeNoteStyles = ##(${random.pick(SHAPE_NOTES)})`)}
  }
}
`;
}
