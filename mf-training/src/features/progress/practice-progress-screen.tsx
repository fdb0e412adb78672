// SCAFFOLD: replace.
export function PracticeProgressScreen(): null {
  return null;
}
