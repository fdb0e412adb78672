import type { Figure, StaffReading } from '../read-page/reading';
import { isUnfinished, type OpenTuplet } from './tuplets';

/** The latest figure of a voice that may go on. */
export interface OpenVoice {
  figure: Figure;
  end: number;
  tuplet?: OpenTuplet;
}

/** A second voice may come and go freely. A staff that falls silent without a rest means that something was misread. */
const COST = {
  secondVoiceEnters: 1.6,
  secondVoiceStops: 1.3,
  silenceEnds: 4,
  silenceBegins: 4,
  /** Piano writing passes between the hands without rests. */
  silenceInGrandStaff: 2.8,
  crossesStaff: 1.8,
  turnsStemAmongVoices: 0.8,
  sameStemOverlaps: 2.2,
  breaksBeam: 4.5,
  breaksTuplet: 5,
};

/** The voice that a figure at this onset continues, if any, and what that costs. */
export function continueVoice(
  figure: Figure,
  onset: number,
  open: readonly OpenVoice[],
  staves: readonly StaffReading[],
): { voice: OpenVoice | undefined; cost: number } {
  const own = open.filter((voice) => voice.figure.staff === figure.staff);
  const sounding = own.filter(({ end }) => end > onset);
  const overlap =
    figure.stem && sounding.some((voice) => voice.figure.stem === figure.stem) ? COST.sameStemOverlaps : 0;
  const beamed = open.find((voice) => voice.figure === figure.beamedFrom);
  if (beamed?.end === onset) return { voice: beamed, cost: 0 };

  let voice: OpenVoice | undefined;
  let cost =
    onset === 0
      ? 0.3 * own.length
      : sounding.length > 0
        ? COST.secondVoiceEnters
        : silenceCost(figure, staves, COST.silenceEnds);
  for (const candidate of open) {
    if (candidate.end !== onset) continue;
    const { staff, stem, y, beamedTo } = candidate.figure;
    if (
      beamedTo &&
      beamedTo.x > figure.x - 1 &&
      (figure.heads.length > 0 || beamedTo.x - figure.x < staves[staff]!.lines.space)
    )
      continue;
    let link = 0.0005 * Math.abs(y - figure.y);
    if (staff !== figure.staff) link += shareBrace(staves, staff, figure.staff) ? COST.crossesStaff : Infinity;
    else if (stem && figure.stem && stem !== figure.stem && own.length > 1) link += COST.turnsStemAmongVoices;
    if (link < cost) [voice, cost] = [candidate, link];
  }
  // A rest may stand under a beam.
  const breaksBeam = figure.beamedFrom && (beamed || voice?.figure.heads.length !== 0);
  return { voice, cost: cost + overlap + (breaksBeam ? COST.breaksBeam : 0) };
}

/** The cost of all voices that have ended before `time` without being continued. */
export function stoppedVoicesCost(open: readonly OpenVoice[], time: number, staves: readonly StaffReading[]): number {
  let cost = 0;
  for (const { figure, end, tuplet } of open) {
    if (tuplet && end < time && isUnfinished(tuplet, end)) cost += COST.breaksTuplet;
    if (end >= time) continue;
    const isCovered = open.some((other) => other.figure.staff === figure.staff && other.end > end);
    cost += isCovered ? COST.secondVoiceStops : silenceCost(figure, staves, COST.silenceBegins);
  }
  return cost;
}

const silenceCost = ({ staff }: Figure, staves: readonly StaffReading[], cost: number): number =>
  staves[staff]?.brace ? COST.silenceInGrandStaff : cost;

function shareBrace(staves: readonly StaffReading[], a: number, b: number): boolean {
  return Math.abs(a - b) === 1 && staves[Math.min(a, b)]?.brace === 'upper';
}
