// SCAFFOLD: replace.
export function PracticeScreen(): null {
  return null;
}
