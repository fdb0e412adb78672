import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBillingStandIns } from '../billing';
import { startOidcStandIn } from '../oidc';
import { startSmtpStandIn } from '../smtp';
import { startControls } from './controls';

export interface Demo {
  /** The server's whole environment. */
  settings: Record<string, string>;
  close(): Promise<void>;
}

/** Every stand-in, and a temporary data folder: they forget everything when they stop, so the server must too. */
export async function startDemo(port: string, moveClock: (milliseconds: number) => void): Promise<Demo> {
  if (Number(port) === 0) throw new Error('The demo needs a fixed PORT, for the webhooks to find the server.');
  const appOrigin = `http://127.0.0.1:${port}`;
  const dataDir = await mkdtemp(join(tmpdir(), 'stavelight-demo-'));
  const [billing, oidc, smtp] = await Promise.all([
    startBillingStandIns(),
    startOidcStandIn(),
    startSmtpStandIn(({ to, subject }) => console.log(`Mail to ${to}: ${subject}`)),
  ]);
  billing.connect(appOrigin);
  const controls = await startControls({ appOrigin, billing, smtp, moveClock });

  console.log(
    'Stripe, Google, Apple and mail are played by stand-ins. Nothing leaves this machine or outlasts the demo.',
  );
  console.log(`Read the mail, move the clock and take Stripe down at ${controls.origin}`);
  return {
    settings: {
      ...billing.settings,
      ...oidc.settings,
      PORT: port,
      DATA_DIR: dataDir,
      SMTP_URL: smtp.url,
      SUPPORT_EMAIL: 'support@example.org',
    },
    async close() {
      await Promise.all([controls, billing, oidc, smtp].map((part) => part.close()));
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
