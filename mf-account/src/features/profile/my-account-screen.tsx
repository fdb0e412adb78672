// SCAFFOLD: replace.
export function MyAccountScreen(): null {
  return null;
}
