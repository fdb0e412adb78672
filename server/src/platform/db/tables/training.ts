import type { Level, TrainingArea } from '@stavelight/shared/contract';
import type { Generated } from 'kysely';

export interface TrainingTables {
  /** A finished test, a timed session, or a stretch of untimed practice. */
  training_results: {
    user_id: string;
    /** Chosen by the sender, who may send the result again. */
    id: string;
    area: TrainingArea;
    /** For untimed practice, its source. */
    category: string;
    level: Level | null;
    is_from_sheet: Generated<boolean>;
    score: number | null;
    /** JSON: a `RecordedAnswer` for each question. */
    answers: string | null;
    seconds: number;
    planned_seconds: number | null;
    transposition: number | null;
    completed_at: Date;
    time_zone: string;
    /** The calendar day of `completed_at` in `time_zone`, as 2026-03-29. */
    day: string;
  };
}

export const TRAINING_BACKUP: Record<keyof TrainingTables, boolean> = { training_results: true };
