// SCAFFOLD: replace.
export function AppleCallbackScreen(): null {
  return null;
}
