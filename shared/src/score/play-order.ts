import { hasEnding } from './endings';
import type { Bar } from './model';

/** Keeps a misread "99 times" from making a performance without end. */
const MAX_PASSES = 16;

interface Repeat {
  from: number;
  passes: number;
}

interface RepeatPlan {
  /** By the bar that holds the closing sign. */
  repeats: Map<number, Repeat>;
  /** For each bar in a numbered ending, the last pass of its section. */
  lastPassOf: Map<number, number>;
  sectionEnds: Set<number>;
}

/**
 * Indexes of the bars in the order they are played. A repeat with no opening sign goes back to the
 * end of the repeat before it, or to the start. Each D.C. or D.S. is taken once; after it, repeats
 * are not, and the last ending is played.
 */
export function playOrder(bars: Bar[]): number[] {
  const { repeats, lastPassOf, sectionEnds } = findRepeats(bars);
  const order: number[] = [];
  const takenJumps = new Set<number>();
  let afterJump = false;
  let pass = 1;
  let jumpedFrom = -1;

  for (let index = 0; index < bars.length; ) {
    const bar = bars[index] as Bar;
    const lastPass = lastPassOf.get(index);
    const replaying: boolean = afterJump && index <= jumpedFrom;
    const plays = lastPass === undefined || bar.ending?.includes(replaying ? lastPass : pass);
    let next = index + 1;
    let goesBack = false;

    if (plays) {
      order.push(index);
      const repeat = repeats.get(index);
      const coda: number = replaying && bar.toCoda ? bars.findIndex((other, at) => other.coda && at > index) : -1;
      if (replaying && bar.fine) break;
      if (coda >= 0) {
        [next, afterJump, pass] = [coda, false, 1];
      } else if (repeat && !replaying && pass < repeat.passes) {
        [next, goesBack, pass] = [repeat.from, true, pass + 1];
      } else if (bar.jump && !takenJumps.has(index)) {
        const target = bar.jump === 'da-capo' ? 0 : segnoBefore(bars, index);
        takenJumps.add(index);
        if (target >= 0) [next, afterJump, jumpedFrom, pass] = [target, true, index, 1];
      }
    }
    if (sectionEnds.has(index) && !goesBack) pass = 1;
    index = next;
  }
  return order;
}

function segnoBefore(bars: Bar[], index: number): number {
  return bars.slice(0, index + 1).reduce((found, bar, at) => (bar.segno ? at : found), -1);
}

function continuesEndings(bars: Bar[], index: number): boolean {
  const next = bars[index + 1];
  return next !== undefined && hasEnding(next) && !next.repeatStart;
}

/** Endings whose numbers make no sense count as plain bars, so that every bar is heard. */
function findRepeats(bars: Bar[]): RepeatPlan {
  const sectionEnds = new Set<number>();
  const repeats = new Map<number, Repeat>();
  const lastPassOf = new Map<number, number>();
  let from = 0;
  for (let index = 0; index < bars.length; index++) {
    const bar = bars[index] as Bar;
    if (bar.repeatStart) from = index;
    let end = index;
    // A first ending whose bracket went unread still leads on to the second.
    if (hasEnding(bar) || bar.repeatEnd) while (continuesEndings(bars, end)) end += 1;
    const group = bars.slice(index, end + 1);
    const closers = group.flatMap((other, offset) => (other.repeatEnd ? [index + offset] : []));
    if (closers.length === 0) {
      index = end;
      continue;
    }
    const numbers = group.flatMap((other) => other.ending ?? []);
    const times = group.map((other) => (other.repeatEnd ? (other.repeatTimes ?? 2) : 2));
    const passes = Math.min(MAX_PASSES, Math.max(...numbers, ...times));
    const reached = reachablePasses(group, passes);
    if (playsEveryBar(group, reached)) {
      for (const closer of closers) repeats.set(closer, { from, passes: reached });
      group.forEach((other, offset) => {
        if (hasEnding(other)) lastPassOf.set(index + offset, reached);
      });
    } else {
      repeats.set(closers[0] as number, { from, passes: 2 });
    }
    sectionEnds.add(end);
    index = end;
    from = end + 1;
  }
  return { repeats, lastPassOf, sectionEnds };
}

function playsEveryBar(group: Bar[], passes: number): boolean {
  const played = new Set<Bar>();
  for (let pass = 1; pass <= passes; pass++) {
    for (const bar of group.filter((one) => !hasEnding(one) || one.ending?.includes(pass))) {
      played.add(bar);
      if (bar.repeatEnd && pass < passes) break;
    }
  }
  return played.size === group.length;
}

/** A pass is reached only if the one before it meets a repeat sign. */
function reachablePasses(group: Bar[], passes: number): number {
  let pass = 1;
  const turnsBack = (bar: Bar): boolean => bar.repeatEnd === true && (bar.ending?.includes(pass) ?? true);
  while (pass < passes && group.some(turnsBack)) pass += 1;
  return pass;
}
