import { paths, sheetPath } from '@stavelight/shared/contract';

export function editorPath(sheetId: string, bar: number): string {
  return `${sheetPath(sheetId, paths.editor)}${bar > 0 ? `&bar=${bar}` : ''}`;
}
