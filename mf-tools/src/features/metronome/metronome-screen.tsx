// SCAFFOLD: replace.
export function MetronomeScreen(): null {
  return null;
}
