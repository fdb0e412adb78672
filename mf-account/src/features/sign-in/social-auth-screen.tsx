// SCAFFOLD: replace.
export function SocialAuthScreen(): null {
  return null;
}
