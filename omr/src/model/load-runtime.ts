type Runtime = typeof import('onnxruntime-common');

/**
 * The native runtime, or the slower WebAssembly one where that does not load: a package holds the native library
 * only for the platform it was built on.
 */
export async function loadRuntime(): Promise<Runtime> {
  // Telemetry is on by default and is read when the library loads, so the import has to come second.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  try {
    return await import('onnxruntime-node');
  } catch (nativeError) {
    const reason = (nativeError as Error).message.split('\n')[0];
    process.emitWarning(`Scans run on WebAssembly, which is slower. The native runtime did not load: ${reason}`);
    return import('onnxruntime-web');
  }
}
