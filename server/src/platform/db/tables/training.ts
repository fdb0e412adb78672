export type TrainingTables = Record<never, never>;

export const TRAINING_BACKUP: Record<keyof TrainingTables, boolean> = {};
