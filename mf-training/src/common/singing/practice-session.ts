import {
  PRACTICE_CATEGORIES,
  PRACTICE_LEVELS,
  type PracticeCategory,
  type PracticeLevel,
  SESSION_MINUTES,
} from '@stavelight/shared/contract';
import { bus, type Delivery, reportTraining, storedValue, useSession } from '@stavelight/shared/runtime';

export interface SessionChoice {
  category: PracticeCategory;
  level: PracticeLevel;
  minutes: number;
  /** The tonic in semitones from C; null for any key. */
  transposition: number | null;
}

/** A warm-up that is under way. It is kept in the browser, so that neither a reload nor the paywall loses it. */
export interface PracticeSession extends SessionChoice {
  userId: string;
  seed: number;
  /** How often the exercises have been gone through. */
  lap: number;
  exercise: number;
  option: number;
  elapsedMs: number;
  savedAt: string;
}

const stored = storedValue<PracticeSession>({
  name: 'practice-session',
  version: 1,
  parse(data) {
    const session = data as PracticeSession;
    const { category, level, minutes, transposition, seed, lap, exercise, option, elapsedMs } = session;
    const isSound =
      PRACTICE_CATEGORIES.includes(category) &&
      PRACTICE_LEVELS.includes(level) &&
      minutes >= SESSION_MINUTES.min &&
      minutes <= SESSION_MINUTES.max &&
      [transposition ?? 0, seed, lap, exercise, option, elapsedMs].every(Number.isInteger);
    return isSound ? session : undefined;
  },
});

export function currentSession(): PracticeSession | undefined {
  const session = stored.read();
  return session?.userId === useSession.getState().user?.id ? session : undefined;
}

/** The time of a session that was never finished still counts, on its own day. */
export function startSession(choice: SessionChoice): void {
  const unfinished = currentSession();
  if (unfinished && unfinished.elapsedMs >= 1000) void finishSession(unfinished);
  const userId = useSession.getState().user?.id ?? '';
  saveSession({
    ...choice,
    userId,
    seed: Math.floor(2 ** 30 * Math.random()),
    lap: 0,
    exercise: 0,
    option: 0,
    elapsedMs: 0,
  });
}

export function saveSession(session: Omit<PracticeSession, 'savedAt'>): void {
  stored.write({ ...session, savedAt: new Date().toISOString() });
}

export function discardSession(): void {
  stored.write(undefined);
}

export function finishSession({
  category,
  level,
  minutes,
  transposition,
  seed,
  elapsedMs,
  savedAt,
}: PracticeSession): Promise<Delivery> {
  const delivery = reportTraining('submitPractice', {
    // The same for two tabs that show one session.
    id: `practice-${seed}`,
    category,
    level,
    completed_at: savedAt,
    planned_duration_in_seconds: 60 * minutes,
    completed_duration_in_seconds: Math.floor(elapsedMs / 1000),
    focus_transposition: transposition,
  });
  discardSession();
  bus.emit('training:completed', { area: 'practice' });
  return delivery;
}
