import { metreLength } from '../duration';
import { add, compare, equals, type Fraction, longest, subtract, sum, ZERO } from '../fraction';
import type { Measure, Score, ScoreEvent, Voice } from '../model';
import { type EventAddress, isWholeBarRest, type ResolvedBar, voiceLength } from '../resolve';
import { changeItem, changeMeasure, changeStaves, wholeBarRest, withFields } from './change';
import { reviewLengths, settleCorrected } from './doubts';
import { resolveOnce } from './spot';

/**
 * Replaces `count` events of a voice. What follows in the bar moves up or back and nothing is pushed over the bar
 * line, because on a misread page the other bars are right as they are. The bar is marked while it does not add up.
 */
export function spliceEvents(score: Score, address: EventAddress, count: number, added: ScoreEvent[]): Score {
  const spliced = changeMeasure(score, address, (measure) => spliceMeasure(measure, address, count, added));
  const bar = resolveOnce(score).bars[address.bar] as ResolvedBar;
  const fitted = fitBar(spliced, address.bar, bar, (voice) => voice.events.some((event) => added.includes(event)));
  return settleCorrected(reviewLengths(fitted, address.bar), address, 'rhythm');
}

/**
 * Lets a bar take the length of its music. Invisible padding goes, and a lone rest that filled the bar as it `was`
 * fills it again, unless it `isMeant` to have its length.
 */
export function fitBar(
  score: Score,
  bar: number,
  was: Pick<ResolvedBar, 'length' | 'metre'>,
  isMeant: (voice: Voice) => boolean = () => false,
): Score {
  const isFiller = (voice: Voice): boolean =>
    isWholeBarRest(voice) ||
    (voice.events.length === 1 &&
      voice.events[0]?.kind === 'rest' &&
      equals(voiceLength(voice), was.length) &&
      !isMeant(voice));
  const voices = score.parts.flatMap(({ staves }) => staves).flatMap(({ measures }) => measures[bar]?.voices ?? []);
  const music = longest(voices.filter((voice) => !isFiller(voice)).map((voice) => voiceLength(unpadded(voice))));
  const length = music.n > 0 ? music : score.bars[bar]?.partial ? was.length : metreLength(was.metre);
  const fit = (voice: Voice): Voice => {
    const [rest] = voice.events;
    if (!rest || !isFiller(voice)) return unpadded(voice);
    return equals(rest.duration, length) ? voice : { events: [{ ...rest, ...wholeBarRest(length) }] };
  };
  return changeStaves(score, (staff) => ({
    ...staff,
    measures: changeItem(staff.measures, bar, (measure) => {
      const fitted = measure.voices.map(fit);
      while (fitted.at(-1)?.events.length === 0) fitted.pop();
      const isSame = fitted.length === measure.voices.length && fitted.every((one, i) => one === measure.voices[i]);
      return isSame ? measure : { ...measure, voices: fitted };
    }),
  }));
}

function unpadded(voice: Voice): Voice {
  const isPadding = ({ kind, chordSymbol, words, dynamic }: ScoreEvent): boolean =>
    kind === 'gap' && !chordSymbol && !words && !dynamic;
  const end = voice.events.findLastIndex((event) => !isPadding(event)) + 1;
  return end === voice.events.length ? voice : { events: voice.events.slice(0, end) };
}

function spliceMeasure(measure: Measure, address: EventAddress, count: number, added: ScoreEvent[]): Measure {
  const voices = [...measure.voices];
  while (voices.length <= address.voice) voices.push({ events: [] });
  const { events } = voices[address.voice] as Voice;
  voices[address.voice] = { events: events.toSpliced(address.event, count, ...added) };

  // A clef inside the bar stays before the same note of the top voice.
  const start = lengthOf(events.slice(0, address.event));
  const shift = subtract(lengthOf(added), lengthOf(events.slice(address.event, address.event + count)));
  const clefChanges = measure.clefChanges?.map(({ at, clef }) => ({
    at: address.voice === 0 && compare(at, start) > 0 ? longest([ZERO, add(at, shift)]) : at,
    clef,
  }));
  return withFields({ ...measure, voices }, { clefChanges });
}

function lengthOf(events: ScoreEvent[]): Fraction {
  return sum(events.map(({ duration }) => duration));
}
