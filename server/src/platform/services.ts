import type { Config } from '../config';
import type { Clock } from './clock';
import type { Db } from './db/schema';
import type { FileStore } from './files';
import type { Jobs } from './jobs';
import type { Log } from './log';
import type { Mailer } from './mail';
import type { Health } from './monitoring/health';
import type { Metrics } from './monitoring/metrics';
import type { Pusher } from './push';
import type { RevenueCat } from './revenue-cat';
import type { Signer } from './signer';
import type { StripeService } from './stripe';

/** All that touches the outside world. A use case picks the parts it needs. */
export interface Services {
  config: Config;
  clock: Clock;
  log: Log;
  metrics: Metrics;
  health: Health;
  db: Db;
  jobs: Jobs;
  files: FileStore;
  signer: Signer;
  /** This and the following are absent unless they are configured. */
  mailer: Mailer | undefined;
  stripe: StripeService | undefined;
  revenueCat: RevenueCat | undefined;
  pusher: Pusher | undefined;
}
