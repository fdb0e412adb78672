// SCAFFOLD: replace.
export function SpecialOfferScreen(): null {
  return null;
}
