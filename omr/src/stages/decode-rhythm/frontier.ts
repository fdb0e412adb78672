import type { Tuplet } from '@stavelight/shared/score';
import type { Figure, Value } from '../read-page/reading';
import type { OpenVoice } from './voice-costs';

/** A figure with its place in the bar, in ticks. */
export interface Timed {
  figure: Figure;
  onset: number;
  ticks: number;
  value: Value;
  tuplet?: Tuplet;
  /** The figure before it in its voice. */
  follows?: Figure;
}

/** One reading of a bar up to some figure. */
export interface State {
  cost: number;
  /** How much dearer the cheapest different-sounding reading was that this one has replaced. */
  margin: number;
  /** A hash of the onsets and lengths of its notes. */
  sound: number;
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

/** The readings worth going on with. Of those that would go on alike, only the cheapest is kept. */
export class Frontier {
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
    this.states.set(key, withRival(state, this.states.get(key)));
    this.lowest = Math.min(this.lowest, state.cost);
  }

  best(): State[] {
    return [...this.states.values()]
      .filter(({ cost }) => this.accepts(cost))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, BEAM_WIDTH);
  }
}

/** The cheaper of two readings, remembering how close the other came. */
export function withRival(state: State, rival: State | undefined): State {
  if (!rival) return state;
  const [winner, loser] = state.cost < rival.cost ? [state, rival] : [rival, state];
  const margin = loser.cost - winner.cost + (loser.sound === winner.sound ? loser.margin : 0);
  return margin < winner.margin ? { ...winner, margin } : winner;
}

export function unwind(history: History | undefined): Timed[] {
  const timed: Timed[] = [];
  for (let step = history; step; step = step.before) timed.push(step.timed);
  return timed.reverse();
}
