export type Canvas = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const FRAME = { width: 1080, height: 1920 } as const;
export const MIDDLE = FRAME.width / 2;
/** Social apps lay their buttons over the edges, and their captions over the top 200 px and the bottom 300. */
export const COLUMN = { x: 110, width: 860 } as const;

/** A video has no themes, so it has its own copy of the brand's colours. */
export const COLORS = {
  night: '#170b1f',
  dusk: '#33123f',
  brand: '#f23381',
  rose: '#ff9cc4',
  white: '#ffffff',
  ink: '#231726',
  right: '#12a065',
  veil: '#ffffff1f',
} as const;

export const FONTS = {
  display: (px: number): string => `620 ${px}px "Fraunces Variable", georgia, serif`,
  text: (px: number): string => `680 ${px}px "Figtree Variable", system-ui, sans-serif`,
};

export function newCanvas({ width, height }: Pick<Box, 'width' | 'height'>): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', { alpha: false }) as OffscreenCanvasRenderingContext2D;
}
