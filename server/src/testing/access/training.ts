export const TRAINING_ACCESS = [];
