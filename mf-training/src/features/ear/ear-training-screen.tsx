// SCAFFOLD: replace.
export function EarTrainingScreen(): null {
  return null;
}
