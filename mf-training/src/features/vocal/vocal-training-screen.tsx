// SCAFFOLD: replace.
export function VocalTrainingScreen(): null {
  return null;
}
