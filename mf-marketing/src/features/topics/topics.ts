import { paths, type TopicPath } from '@stavelight/shared/contract';
import {
  AudioLines,
  BookOpen,
  CalendarCheck,
  Ear,
  House,
  type LucideIcon,
  MicVocal,
  Music,
  Music4,
  Piano,
  Target,
  Wrench,
} from 'lucide-react';
import type { HeroSection } from './sections';

export type TopicId =
  | 'ear'
  | 'functional'
  | 'pitch'
  | 'vocal'
  | 'theory'
  | 'toolkit'
  | 'instrument'
  | 'piano'
  | 'violin'
  | 'voice'
  | 'tracker';

export interface Topic {
  /** Names its messages, below `topics.pages`, and its screenshot. */
  id: TopicId;
  /** The feature section that the page stands in for. It decides the order of the others. */
  hero: HeroSection;
  emblem: LucideIcon;
  /** Where in the app its buttons lead. */
  start: string;
  /** What a visitor needs there. Only `free` never meets a paywall. */
  access: 'free' | 'guest' | 'member';
}

const pitchTest = { start: `${paths.earTraining}?category=pitches&level=easy`, access: 'guest' } as const;
const warmUp = { hero: 'practice', start: paths.practiceProgress, access: 'member' } as const;

export const TOPICS: Record<TopicPath, Topic> = {
  '/ear-training-app': { id: 'ear', hero: 'ear', emblem: Ear, start: paths.earProgress, access: 'guest' },
  '/functional-ear-trainer-app': { ...pitchTest, id: 'functional', hero: 'ear', emblem: House },
  '/learn-perfect-pitch-app': { ...pitchTest, id: 'pitch', hero: 'pitch', emblem: Target },
  '/vocal-training-app': { id: 'vocal', hero: 'vocal', emblem: MicVocal, start: paths.vocalProgress, access: 'member' },
  '/music-theory-app': { id: 'theory', hero: 'theory', emblem: BookOpen, start: paths.chords, access: 'free' },
  '/musician-toolkit-app': { id: 'toolkit', hero: 'toolkit', emblem: Wrench, start: paths.tools, access: 'free' },
  '/instrument-warm-ups': { ...warmUp, id: 'instrument', emblem: Music },
  '/piano-warm-ups': { ...warmUp, id: 'piano', emblem: Piano },
  '/violin-warm-ups': { ...warmUp, id: 'violin', emblem: Music4 },
  '/vocal-warm-ups': { ...warmUp, id: 'voice', emblem: AudioLines },
  '/music-practice-tracker-app': { ...warmUp, id: 'tracker', hero: 'progress', emblem: CalendarCheck },
};
