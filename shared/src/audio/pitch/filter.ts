/** A second-order Butterworth filter. It starts as if the first sample had always been there, so an offset makes no thump. */
export function filter(
  kind: 'low-pass' | 'high-pass',
  cyclesPerSample: number,
  input: Float32Array,
  output: Float32Array = new Float32Array(input.length),
): Float32Array {
  const cos = Math.cos(2 * Math.PI * cyclesPerSample);
  const alpha = Math.sin(2 * Math.PI * cyclesPerSample) / Math.SQRT2;
  const sign = kind === 'low-pass' ? 1 : -1;
  const gain = (1 - sign * cos) / 2;
  const offset = input[0] ?? 0;
  let [x1, x2, y1, y2] = [0, 0, 0, 0];
  for (let i = 0; i < input.length; i++) {
    const x = (input[i] as number) - offset;
    const y = (gain * (x + 2 * sign * x1 + x2) + 2 * cos * y1 - (1 - alpha) * y2) / (1 + alpha);
    output[i] = y;
    x2 = x1;
    x1 = x;
    y2 = y1;
    y1 = y;
  }
  return output;
}
