/** Telemetry is on by default and is read when the library loads, so the import has to come second. */
export function loadRuntime(): Promise<typeof import('onnxruntime-common')> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  return import('onnxruntime-node');
}
