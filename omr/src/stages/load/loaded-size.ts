/** Larger pictures are shrunk as they load. A full page at this size still has staff lines over 20 px apart. */
const MAX_LOADED_PIXELS = 16e6;

export function loadedSize(width: number, height: number): { width: number; height: number } {
  const scale = Math.min(1, Math.sqrt(MAX_LOADED_PIXELS / (width * height)));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
