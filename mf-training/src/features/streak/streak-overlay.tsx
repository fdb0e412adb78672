// SCAFFOLD: replace.
export function StreakOverlay(): null {
  return null;
}
