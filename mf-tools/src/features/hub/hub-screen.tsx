// SCAFFOLD: replace.
export function HubScreen(): null {
  return null;
}
