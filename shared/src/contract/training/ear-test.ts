import { keyLabel, toMidi } from '../../theory';
import { type Asking, DRAFT, EAR_STYLES, intervalSound, pairFrom, REFERENCE_A } from './ear-drafts';
import { chooseOptions, OPTION_COUNTS } from './ear-options';
import type { EarDraft, EarQuestion, EarStyle } from './ear-question';
import { itemsIn, type Leap } from './find-leaps';
import { dueItems, planItems, type ReviewItem } from './plan-items';
import { Random } from './random';
import { soundToAbc } from './sound';
import {
  EAR_ITEMS,
  EAR_QUESTION_COUNT,
  EAR_TOPICS,
  type EarCategory,
  type EarTopic,
  earItems,
  type Level,
} from './syllabus';

export interface EarTestOptions {
  category: EarCategory;
  level: Level;
  seed: number;
  review?: readonly ReviewItem[];
  /** Makes an interval test ask these, which must hold at least two different intervals. */
  leaps?: readonly Leap[];
}

interface Slot extends Asking {
  topic: EarTopic;
}

export function buildEarTest(options: EarTestOptions): EarQuestion[] {
  const { category, level, review = [], leaps } = options;
  const random = new Random(options.seed);
  const topics = random.deal(category === 'mixed' ? EAR_TOPICS : [category], EAR_QUESTION_COUNT);
  const slots = random.shuffle(
    [...new Set(topics)].flatMap((topic) => {
      const count = topics.filter((other) => other === topic).length;
      const styles = random.deal(EAR_STYLES[topic][level], count);
      const [items, fresh] = leaps ? [itemsIn(leaps), []] : [earItems(topic, level), EAR_ITEMS[topic][level]];
      const plan = planItems(random, { items, fresh, due: dueItems(review, topic), count });
      return plan.map((item, index): Slot => ({ topic, item, level, style: styles[index] as EarStyle }));
    }),
  );
  const withButtons = slots.filter(({ topic }) => topic !== 'pitches').length;
  const positions = random.deal([...Array(OPTION_COUNTS[level]).keys()], withButtons);

  const draftFor = (slot: Slot): EarDraft =>
    leaps ? leapDraft(random, leaps, slot.item) : DRAFT[slot.topic](random, slot);
  const questions: EarQuestion[] = [];
  let previous = '';
  for (let slot of slots) {
    let draft = draftFor(slot);
    // Some items have only one sound, such as a pitch in C major; then another item takes the place.
    for (let tries = 1; heard(draft, slot) === previous; tries++) {
      if (tries > 3) slot = { ...slot, item: random.pick(leaps ? itemsIn(leaps) : earItems(slot.topic, level)) };
      draft = draftFor(slot);
    }
    previous = heard(draft, slot);

    const { topic, item } = slot;
    const { soundOf, unfit: _, ...facts } = draft;
    const needsReference = draft.style === 'absolute' && !questions.some(({ style }) => style === 'absolute');
    const leadIn = needsReference ? REFERENCE_A : (draft.lead_in ?? []);
    const missed = review.find((entry) => entry.category === topic && entry.item === item);
    questions.push({
      id: questions.length + 1,
      category: topic,
      text: questionText(topic, draft, needsReference),
      input_type: topic === 'pitches' ? 'piano_keyboard' : 'options',
      options: chooseOptions(random, draft, {
        ...slot,
        pool: [...new Set([...earItems(topic, level), ...itemsIn(leaps ?? [])])],
        mistakenFor: missed?.mistaken_for ?? [],
        position: topic === 'pitches' ? 0 : (positions.pop() as number),
      }),
      ...facts,
      lead_in: leadIn,
      abc: soundToAbc([...leadIn, ...soundOf(item)], draft.key),
      is_review: missed !== undefined,
    });
  }
  return questions;
}

function leapDraft(random: Random, leaps: readonly Leap[], item: string): EarDraft {
  const { from, to, bar } = random.pick(leaps.filter((leap) => leap.item === item));
  const style = toMidi(to) < toMidi(from) ? 'falling' : 'rising';
  return { style, bar, soundOf: (id) => intervalSound(id === item ? [from, to] : pairFrom(from, id, style), style) };
}

const heard = (draft: EarDraft, { item }: Slot): string =>
  draft
    .soundOf(item)
    .map(({ midi }) => midi.join('+'))
    .join();

function questionText(topic: EarTopic, { key }: EarDraft, hasReference: boolean): string {
  if (topic !== 'pitches') return `Which ${topic.slice(0, -1)} is this?`;
  if (key) return `Which note follows the cadence in ${keyLabel(key)}?`;
  return hasReference ? 'The first note is A. Which is the second?' : 'Which note is this?';
}
