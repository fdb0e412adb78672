// SCAFFOLD: replace.
export function PaymentSettingsScreen(): null {
  return null;
}
