import type { Tx } from '../../platform/db/schema';

export interface ExportedFile {
  /** Inside the archive, with `/` between folders. Characters that a file name cannot hold are replaced. */
  path: string;
  content: string | Uint8Array | AsyncIterable<Uint8Array>;
}

/** What another feature holds about an account. Rows that reference the user go with it unasked. */
export interface AccountData {
  /** Read one by one while the archive is sent, outside any transaction. */
  files(userId: string): AsyncIterable<ExportedFile>;
  /** Ends what lives elsewhere, such as a subscription. Rejecting keeps the account. It may run twice. */
  beforeDelete?(userId: string): Promise<void>;
  /** Runs in the deleting transaction, with the user locked and before their row goes. */
  delete?(tx: Tx, userId: string): Promise<void>;
}
