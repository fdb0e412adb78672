import { readFileSync } from 'node:fs';

export const CAN_WATCH_MEMORY = process.platform === 'linux';

/**
 * Follows the resident memory of a process and its children. It reads each one's high-water mark, which the kernel
 * keeps, so a peak between two looks is missed only if the process ends there.
 */
export function watchMemory(pid: number) {
  const peaks = { treeMb: 0, childMb: 0 };
  function look() {
    const children = (read(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []).filter(hasOwnProgram).map(peakMb);
    peaks.childMb = Math.max(peaks.childMb, ...children);
    peaks.treeMb = Math.max(peaks.treeMb, peakMb(pid) + children.reduce((sum, mb) => sum + mb, 0));
  }
  // Between fork and exec, a child shows its parent's memory as its own.
  const hasOwnProgram = (child: string) => read(`${child}/cmdline`) !== read(`${pid}/cmdline`);
  const timer = setInterval(look, 20);
  return () => {
    clearInterval(timer);
    look();
    return peaks;
  };
}

const peakMb = (pid: number | string) =>
  Math.round(Number(/VmHWM:\s*(\d+)/.exec(read(`${pid}/status`))?.[1] ?? 0) / 1024);

function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}
