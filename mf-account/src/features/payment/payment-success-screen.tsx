// SCAFFOLD: replace.
export function PaymentSuccessScreen(): null {
  return null;
}
