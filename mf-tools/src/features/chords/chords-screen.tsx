// SCAFFOLD: replace.
export function ChordsScreen(): null {
  return null;
}
