// SCAFFOLD: replace.
export function TutorialSlidesScreen(): null {
  return null;
}
