// SCAFFOLD: replace.
export function IntervalsScreen(): null {
  return null;
}
