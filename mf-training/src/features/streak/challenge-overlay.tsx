// SCAFFOLD: replace.
export function ChallengeOverlay(): null {
  return null;
}
