import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Takes files dropped anywhere in the window, since a drop that misses a target would open the file in
 * place of the page. Returns whether files are being dragged over it. Without `onFiles` it does nothing.
 */
export function useFileDrop(onFiles: ((files: File[]) => void) | undefined): boolean {
  // Entering a child fires `dragenter` before the parent's `dragleave`, so they are counted.
  const [depth, setDepth] = useState(0);

  const handle = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'dragenter') setDepth((count) => count + 1);
    if (event.type === 'dragleave') setDepth((count) => Math.max(0, count - 1));
    if (event.type !== 'drop') return;
    setDepth(0);
    if (event.dataTransfer.files.length > 0) onFiles?.([...event.dataTransfer.files]);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => handle(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return onFiles !== undefined && depth > 0;
}
