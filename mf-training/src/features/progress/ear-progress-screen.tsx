// SCAFFOLD: replace.
export function EarProgressScreen(): null {
  return null;
}
