// SCAFFOLD: replace.
export function TunerScreen(): null {
  return null;
}
