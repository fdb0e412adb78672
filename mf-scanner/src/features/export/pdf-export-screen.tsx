// SCAFFOLD: replace.
export function PdfExportScreen(): null {
  return null;
}
