import type { Config } from '../config';
import type { Clock } from './clock';
import type { Db } from './db/schema';
import type { FileStore } from './files';
import type { Jobs } from './jobs';
import type { Log } from './log';
import type { Mailer } from './mail';
import type { Signer } from './signer';

/** All that touches the outside world. A use case picks the parts it needs. */
export interface Services {
  config: Config;
  clock: Clock;
  log: Log;
  db: Db;
  jobs: Jobs;
  files: FileStore;
  signer: Signer;
  /** Absent when no mail server is configured. */
  mailer: Mailer | undefined;
}
