// SCAFFOLD: replace.
export function OnboardingScreen(): null {
  return null;
}
