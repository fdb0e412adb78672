export interface ChildRequest<Input> {
  input: Input;
  memoryMb: number;
}

export type ChildMessage<Output, Progress> = { progress: Progress } | { output: Output };

/** Written to standard error just before a child ends itself. */
export const OUT_OF_MEMORY_MARK = 'stavelight: memory limit reached';
