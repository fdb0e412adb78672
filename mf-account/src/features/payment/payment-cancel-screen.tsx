// SCAFFOLD: replace.
export function PaymentCancelScreen(): null {
  return null;
}
