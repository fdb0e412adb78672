/** Check a caller's id with this before a query: PostgreSQL answers a malformed uuid with an error. */
export function isId(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text);
}
