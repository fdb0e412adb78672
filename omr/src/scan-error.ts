import type { ScanErrorKind } from '@stavelight/shared/contract';

/** A refusal the user can act on. The message is one sentence that names the cause. */
export class ScanError extends Error {
  override readonly name = 'ScanError';
  readonly kind: ScanErrorKind;

  constructor(kind: ScanErrorKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}
