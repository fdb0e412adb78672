import type { Tuplet } from '@stavelight/shared/score';
import type { Figure, StaffReading, Value } from '../read-page/reading';
import { isPlain, valueTicks, WHOLE } from './ticks';
import { tupletChoices } from './tuplets';
import { continueVoice, type OpenVoice, stoppedVoicesCost } from './voice-costs';

/** A figure with its place in the bar, in ticks. */
export interface Timed {
  figure: Figure;
  onset: number;
  ticks: number;
  value: Value;
  tuplet?: Tuplet;
  /** The figure before it in its voice. */
  follows?: Figure;
  /** What it cost to fit it in here, apart from its value. */
  cost: number;
}

export interface Rhythm {
  ticks: number;
  cost: number;
  timed: Timed[];
}

interface State {
  cost: number;
  /** Onset of the latest column, with the x of its first and last figures. */
  time: number;
  firstX: number;
  lastX: number;
  open: OpenVoice[];
  history: History | undefined;
}

interface History {
  timed: Timed;
  before: History | undefined;
}

const BEAM_WIDTH = 80;
/** Readings this much dearer than the best so far are given up. */
const BEAM_COST = 12;
/** One rest often stands for both voices of a staff. */
const SHARED_REST_COST = 0.6;

/**
 * The best reading of a bar for each length that it might have. The search goes through the figures of
 * all staves from left to right; each joins the current column or starts a new one where a voice ends.
 * So the staves correct one another, and the metre can be chosen afterwards.
 */
export function searchBar(figures: readonly Figure[], staves: readonly StaffReading[], space: number): Rhythm[] {
  let states: State[] = [{ cost: 0, time: 0, firstX: NaN, lastX: NaN, open: [], history: undefined }];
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

  const byLength = new Map<number, { state: State; cost: number }>();
  for (const state of states) {
    const ticks = Math.max(0, ...state.open.map(({ end }) => end));
    const cost = state.cost + stoppedVoicesCost(state.open, ticks, staves) + (isPlain(ticks) ? 0 : 8);
    if (cost < (byLength.get(ticks)?.cost ?? Infinity)) byLength.set(ticks, { state, cost });
  }
  return [...byLength].map(([ticks, { state, cost }]) => ({ ticks, cost, timed: unwind(state.history) }));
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
        cost: cost - state.cost - value.cost,
      };
      const placed = { figure, end: onset + ticks, tuplet };
      const reached = {
        cost,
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
  if (isPushedAside) return 0.4 * offset + 5 * Math.max(0, offset - 2);
  return 3 * Math.max(0, offset - 0.5) + 4 * Math.max(0, offset - 1.5);
}

/** Two voices that would print over each other are set side by side instead. */
function collide(left: Figure, right: Figure, space: number): boolean {
  if (left === right || left.staff !== right.staff || left.x > right.x || right.x - left.x > 2.6 * space) return false;
  if (left.stem === right.stem || left.heads.length === 0 || right.heads.length === 0 || right.beamedFrom === left)
    return false;
  const [upper, lower] = left.stem === 'up' || right.stem === 'down' ? [left, right] : [right, left];
  return upper.heads[0]!.position - lower.heads.at(-1)!.position <= 1;
}

function unwind(history: History | undefined): Timed[] {
  const timed: Timed[] = [];
  for (let step = history; step; step = step.before) timed.push(step.timed);
  return timed.reverse();
}

/** The readings worth going on with. Of those that would go on alike, only the cheapest is kept. */
class Frontier {
  private readonly states = new Map<string, State>();
  private lowest = Infinity;

  accepts(cost: number): boolean {
    return cost <= this.lowest + BEAM_COST;
  }

  offer(state: State): void {
    if (!this.accepts(state.cost)) return;
    let key = `${state.time} ${state.firstX | 0}`;
    for (const { figure, end, tuplet } of state.open)
      key += ` ${figure.x | 0}:${figure.y | 0}:${end}${tuplet ? 't' : ''}`;
    if (state.cost < (this.states.get(key)?.cost ?? Infinity)) this.states.set(key, state);
    this.lowest = Math.min(this.lowest, state.cost);
  }

  best(): State[] {
    return [...this.states.values()]
      .filter(({ cost }) => this.accepts(cost))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, BEAM_WIDTH);
  }
}
