// SCAFFOLD: replace.
export function PaymentFailureScreen(): null {
  return null;
}
