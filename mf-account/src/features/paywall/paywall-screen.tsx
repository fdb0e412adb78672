// SCAFFOLD: replace.
export function PaywallScreen(): null {
  return null;
}
