// SCAFFOLD: replace.
export function SingAlongScreen(): null {
  return null;
}
