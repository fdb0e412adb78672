import type { Figure, StaffReading, Value } from '../read-page/reading';
import { Frontier, type State, type Timed, unwind, withRival } from './frontier';
import { isPlain, valueTicks, WHOLE } from './ticks';
import { tupletChoices } from './tuplets';
import { continueVoice, stoppedVoicesCost } from './voice-costs';

export interface Rhythm {
  ticks: number;
  cost: number;
  /** How much dearer the next reading of this length is that sounds different. */
  margin: number;
  /** The part of the cost that is for voices that fall silent before the bar ends. */
  silenceCost: number;
  timed: Timed[];
}

/** One rest often stands for both voices of a staff. */
const SHARED_REST_COST = 0.6;

/**
 * The best reading of a bar for each length that it might have. The search goes through the figures of
 * all staves from left to right; each joins the current column or starts a new one where a voice ends.
 * So the staves correct one another, and the metre can be chosen afterwards.
 */
export function searchBar(figures: readonly Figure[], staves: readonly StaffReading[], space: number): Rhythm[] {
  let states: State[] = [
    { cost: 0, margin: Infinity, sound: 0, time: 0, firstX: NaN, lastX: NaN, open: [], history: undefined },
  ];
  for (const figure of figures) {
    const next = new Frontier();
    const isPushedAside = figures.some((other) => collide(other, figure, space));
    for (const state of states) {
      next.offer({ ...state, cost: state.cost + figure.dropCost });
      for (const onset of new Set([state.time, ...state.open.map(({ end }) => end)])) {
        if (onset < state.time) continue;
        const cost =
          state.cost +
          figure.keepCost +
          columnCost(state, figure, onset, space, isPushedAside) +
          stoppedVoicesCost(state.open, onset, staves);
        if (next.accepts(cost)) place(state, figure, onset, cost, staves, next);
      }
    }
    states = next.best();
  }

  const byLength = new Map<number, State>();
  for (const state of states) {
    const ticks = Math.max(0, ...state.open.map(({ end }) => end));
    const cost = state.cost + stoppedVoicesCost(state.open, ticks, staves) + (isPlain(ticks) ? 0 : 8);
    byLength.set(ticks, withRival({ ...state, cost }, byLength.get(ticks)));
  }
  return [...byLength].map(([ticks, { cost, margin, open, history }]) => {
    return { ticks, cost, margin, silenceCost: stoppedVoicesCost(open, ticks, staves), timed: unwind(history) };
  });
}

function place(
  state: State,
  figure: Figure,
  onset: number,
  costSoFar: number,
  staves: readonly StaffReading[],
  next: Frontier,
): void {
  const alive = state.open.filter(({ end }) => end >= onset);
  const { voice, cost: voiceCost } = continueVoice(figure, onset, alive, staves);
  const others = alive.filter((other) => other !== voice);
  const alsoResting =
    figure.heads.length === 0 && others.find((other) => other.end === onset && other.figure.staff === figure.staff);
  const firstX = state.history && onset === state.time ? state.firstX : figure.x;
  for (const { tuplet, cost: tupletCost } of tupletChoices(figure, onset, voice?.tuplet)) {
    for (const value of figure.values) {
      const cost = costSoFar + voiceCost + tupletCost + value.cost + (tuplet ? 0 : offBeatCost(onset, value));
      if (!next.accepts(cost)) continue;
      const ticks = valueTicks(value, tuplet?.ratio);
      if (!Number.isInteger(ticks)) continue;
      const timed = {
        figure,
        onset,
        ticks,
        value,
        tuplet: tuplet?.ratio,
        follows: voice?.figure,
      };
      const placed = { figure, end: onset + ticks, tuplet };
      const sound =
        figure.heads.length === 0
          ? state.sound
          : (Math.imul(state.sound, 31) + 7919 * onset + ticks + (figure.y | 0)) | 0;
      const reached = {
        cost,
        margin: state.margin,
        sound,
        time: onset,
        firstX,
        lastX: figure.x,
        open: [...others, placed],
        history: { timed, before: state.history },
      };
      next.offer(reached);
      if (alsoResting)
        next.offer({
          ...reached,
          cost: cost + SHARED_REST_COST,
          open: [...others.filter((other) => other !== alsoResting), placed, { ...placed }],
        });
    }
  }
}

/** Long notes may start halfway through their own value. Short ones rarely do even that. */
function offBeatCost(onset: number, { denominator }: Value): number {
  const grid = WHOLE / Math.max(8, denominator === 8 ? 16 : denominator);
  return onset % grid === 0 ? 0 : 0.7;
}

/** What sounds together is printed in one column, and what follows needs room. */
function columnCost(state: State, figure: Figure, onset: number, space: number, isPushedAside: boolean): number {
  if (!state.history) return 0;
  if (onset > state.time) {
    const room = state.history.timed.figure.staff === figure.staff ? 1.1 : 0.9;
    return 8 * Math.max(0, room - (figure.x - state.lastX) / space);
  }
  const offset = (figure.x - state.firstX) / space;
  if (isPushedAside) return 0.4 * offset + 5 * Math.max(0, offset - (figure.stem ? 2 : 3));
  return 3 * Math.max(0, offset - 0.5) + 4 * Math.max(0, offset - 1.5);
}

/** Two voices that would print over each other are set side by side instead. */
function collide(left: Figure, right: Figure, space: number): boolean {
  if (
    left === right ||
    left.staff !== right.staff ||
    left.x > right.x ||
    right.x - left.x > (right.stem ? 2.6 : 3.2) * space
  )
    return false;
  if (
    (left.stem && left.stem === right.stem) ||
    left.heads.length === 0 ||
    right.heads.length === 0 ||
    right.beamedFrom === left
  )
    return false;
  if (!left.stem && !right.stem) return true;
  const [upper, lower] = left.stem === 'up' || right.stem === 'down' ? [left, right] : [right, left];
  return upper.heads[0]!.position - lower.heads.at(-1)!.position <= 1;
}
