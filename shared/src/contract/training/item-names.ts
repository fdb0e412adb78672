import { CHORDS, INTERVALS, SCALES } from '../../theory';
import type { EarTopic } from './syllabus';

const TABLES: Record<EarTopic, readonly { id: string; name: string }[]> = {
  intervals: INTERVALS,
  scales: SCALES,
  chords: CHORDS,
  pitches: [],
};

/** The English name of an interval, scale or chord. A degree or a note is its own name, with proper signs. */
export function itemName(topic: EarTopic, item: string): string {
  return TABLES[topic].find(({ id }) => id === item)?.name ?? item.replace('#', '♯').replace('b', '♭');
}
