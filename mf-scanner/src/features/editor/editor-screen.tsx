// SCAFFOLD: replace.
export function EditorScreen(): null {
  return null;
}
