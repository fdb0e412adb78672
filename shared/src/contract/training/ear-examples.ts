import { INTERVALS, parsePitch, toMidi } from '../../theory';
import { absolutePitch, chordOn, intervalFrom, pitchInKey, scaleOn } from './ear-drafts';
import type { EarDraft, EarExample } from './ear-question';
import type { EarTestOptions } from './ear-test';
import { itemsIn } from './find-leaps';
import { itemName } from './item-names';
import type { Sound } from './sound';
import { DEGREES, EAR_TOPICS, type EarTopic, earItems } from './syllabus';

export interface EarWarmUp {
  category: EarTopic;
  examples: EarExample[];
}

const MIDDLE_C = 60;

/** Each sound that a test can ask, to be heard with its name beforehand. A degree walks to its tonic. */
export function buildEarWarmUp({ category, level, leaps }: Omit<EarTestOptions, 'seed'>): EarWarmUp[] {
  return (category === 'mixed' ? EAR_TOPICS : [category]).map((topic) => {
    const order: readonly string[] =
      topic === 'intervals' ? INTERVALS.map(({ id }) => id) : topic === 'pitches' ? DEGREES : [];
    const items = (leaps ? itemsIn(leaps) : earItems(topic, level)).toSorted(
      (a, b) => order.indexOf(a) - order.indexOf(b),
    );
    return {
      category: topic,
      examples: items.map((item) => ({ value: item, label: itemName(topic, item), sound: example(topic, item) })),
    };
  });
}

/** Two items that a learner confuses, each from middle C. Degrees come after a cadence. */
export function comparePair(topic: EarTopic, item: string, other: string): [Sound, Sound] {
  return [[...(onMiddleC(topic, item).lead_in ?? []), ...example(topic, item)], example(topic, other)];
}

function example(topic: EarTopic, item: string): Sound {
  const draft = onMiddleC(topic, item);
  return draft.resolution ?? draft.soundOf(item);
}

function onMiddleC(topic: EarTopic, item: string): EarDraft {
  if (topic === 'intervals') return intervalFrom(MIDDLE_C, item, 'rising');
  if (topic === 'scales') return scaleOn(MIDDLE_C, { item, level: 'easy', style: 'rising' });
  if (topic === 'chords') return chordOn(MIDDLE_C, { item, level: 'easy', style: 'broken' });
  if (DEGREES.some((degree) => degree === item)) return pitchInKey({ fifths: 0, mode: 'major' }, item);
  return absolutePitch(toMidi(parsePitch(`${item}4`)));
}
