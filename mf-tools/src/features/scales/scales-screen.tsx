// SCAFFOLD: replace.
export function ScalesScreen(): null {
  return null;
}
