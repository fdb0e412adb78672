// SCAFFOLD: replace.
export function LooperScreen(): null {
  return null;
}
