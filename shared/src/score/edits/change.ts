import type { Fraction } from '../fraction';
import type { Bar, Measure, Score, ScoreEvent, Staff } from '../model';
import type { EventAddress } from '../resolve';
import type { MeasureAddress, StaffAddress } from './spot';

// Each of these copies only the path to what it changes, so a long undo history costs little memory.

export function changeStaves(score: Score, change: (staff: Staff, address: StaffAddress) => Staff): Score {
  const parts = score.parts.map((source, part) => ({
    ...source,
    staves: source.staves.map((own, staff) => change(own, { part, staff })),
  }));
  return { ...score, parts };
}

export function changeStaff(score: Score, address: StaffAddress, change: (staff: Staff) => Staff): Score {
  return changeStaves(score, (staff, own) => (isSameStaff(own, address) ? change(staff) : staff));
}

export function changeMeasure(score: Score, address: MeasureAddress, change: (measure: Measure) => Measure): Score {
  return changeStaff(score, address, (staff) => ({
    ...staff,
    measures: changeItem(staff.measures, address.bar, change),
  }));
}

export function changeEvent(score: Score, address: EventAddress, change: (event: ScoreEvent) => ScoreEvent): Score {
  return changeMeasure(score, address, (measure) => ({
    ...measure,
    voices: changeItem(measure.voices, address.voice, ({ events }) => ({
      events: changeItem(events, address.event, change),
    })),
  }));
}

export function changeBar(score: Score, index: number, change: (bar: Bar) => Bar): Score {
  return { ...score, bars: changeItem(score.bars, index, change) };
}

export function changeItem<Item>(items: Item[], index: number, change: (item: Item) => Item): Item[] {
  return items.map((item, i) => (i === index ? change(item) : item));
}

export function isSameStaff(a: StaffAddress, b: StaffAddress): boolean {
  return a.part === b.part && a.staff === b.staff;
}

/** A copy with these fields. One that is undefined, false or an empty list is left out, as it is in stored scores. */
export function withFields<Value extends object>(value: Value, fields: Partial<Value>): Value {
  const isEmpty = (field: unknown): boolean =>
    field === undefined || field === false || (Array.isArray(field) && field.length === 0);
  const entries = Object.entries({ ...value, ...fields }).filter(
    ([name, field]) => !(name in fields && isEmpty(field)),
  );
  return Object.fromEntries(entries) as Value;
}

export function wholeBarRest(duration: Fraction): ScoreEvent {
  return { kind: 'rest', duration, wholeBar: true };
}
