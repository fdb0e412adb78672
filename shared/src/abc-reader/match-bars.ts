import { diffArrays } from 'diff';
import { type Bar, type Score, type ScoreEvent, writeAbc } from '../score';
import { lastBarNumber } from '../score/edits/bars';
import { pitchName } from '../theory';
import { readAbc } from './read-abc';

/** Past this many inserted and deleted bars the text is another piece, and matching would only take time. */
const MAX_EDIT_DISTANCE = 2000;

/** The editor matches the text to one and the same score after every pause in typing. */
const signaturesAsRead = new WeakMap<Score, string[]>();

/**
 * ABC text holds no bar ids, places on the page or doubts, so an edited score takes them from the one before.
 * An untouched bar keeps all three. A changed bar keeps its id and place, and its doubts count as settled.
 */
export function matchBars(previous: Score, edited: Score): Score {
  const score: Score = {
    ...JSON.parse(JSON.stringify(edited)),
    ...(previous.notices && { notices: previous.notices }),
  };
  const before = signaturesAsRead.get(previous) ?? signatures(asReadBack(previous));
  signaturesAsRead.set(previous, before);
  const after = signatures(score);
  const origins = findOrigins(before, after);
  let lastNumber = lastBarNumber(previous);

  for (const [index, bar] of score.bars.entries()) {
    const origin = origins.get(index);
    if (origin === undefined) {
      bar.id = `b${++lastNumber}`;
      continue;
    }
    const { id, boxes, doubts } = previous.bars[origin] as Bar;
    const isUntouched = before[origin] === after[index];
    Object.assign(bar, { id }, boxes && { boxes }, isUntouched && doubts && { doubts });
    if (isUntouched) copyBoxes(printedEvents(previous, origin), printedEvents(score, index));
  }
  return score;
}

/** The score as its author saw it in the editor. Writing ABC may split a note, which is no edit of theirs. */
function asReadBack(score: Score): Score {
  const reading = readAbc(writeAbc(score).text);
  return reading.ok && reading.score.bars.length === score.bars.length ? reading.score : score;
}

/** Maps new bar indexes to old ones. Between runs of equal bars, removed and added bars pair up in order. */
function findOrigins(before: string[], after: string[]): Map<number, number> {
  // With the count unchanged, going by position is right more often than a diff, which slides along repeated bars.
  const samePlace = after.filter((signature, index) => signature === before[index]).length;
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDIT_DISTANCE }) ?? [];
  const sameByDiff = changes.reduce((sum, { added, removed, count }) => sum + (added || removed ? 0 : count), 0);
  if (before.length === after.length && samePlace >= sameByDiff)
    return new Map(after.map((_, index) => [index, index]));

  const origins = new Map<number, number>();
  let [oldIndex, newIndex] = [0, 0];
  let removedIndexes: number[] = [];
  for (const { added, removed, count } of changes) {
    if (!added && !removed) removedIndexes = [];
    for (let step = 0; step < count; step++) {
      if (removed) {
        removedIndexes.push(oldIndex++);
        continue;
      }
      const origin = added ? removedIndexes.shift() : oldIndex++;
      if (origin !== undefined) origins.set(newIndex, origin);
      newIndex++;
    }
  }
  return origins;
}

function signatures(score: Score): string[] {
  return score.bars.map((_, index) => printedEvents(score, index).map(describe).join(' '));
}

function printedEvents(score: Score, barIndex: number): ScoreEvent[] {
  const voices = score.parts.flatMap((part) => part.staves).flatMap((staff) => staff.measures[barIndex]?.voices ?? []);
  return voices.flatMap((voice) => voice.events).filter((event) => event.kind !== 'gap');
}

function describe(event: ScoreEvent): string {
  const pitches = event.kind === 'note' ? event.notes.map(({ pitch }) => pitchName(pitch)).sort() : [];
  return `${pitches.join('+')}:${event.duration.n}/${event.duration.d}`;
}

function copyBoxes(from: ScoreEvent[], to: ScoreEvent[]): void {
  if (from.map(describe).join() !== to.map(describe).join()) return;
  for (const [index, { box }] of from.entries()) if (box) (to[index] as ScoreEvent).box = box;
}
