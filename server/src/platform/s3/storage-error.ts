import { OperatorError } from '../operator-error';

/** Object storage did not answer, or refused. Its `code` is ENOENT for a missing key, as the disk's would be. */
export class StorageError extends OperatorError {
  override readonly name = 'StorageError';
  readonly code: string;
  /** Of the answer, if there was one. */
  readonly status: number | undefined;

  constructor(message: string, code: string, status?: number) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** Whether trying again later may help. */
export const isStorageDown = (error: unknown): boolean => error instanceof StorageError && error.code !== 'ENOENT';
