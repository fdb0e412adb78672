// SCAFFOLD: replace.
export function ServiceAuthTestScreen(): null {
  return null;
}
