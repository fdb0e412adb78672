// SCAFFOLD: replace.
export function VocalProgressScreen(): null {
  return null;
}
