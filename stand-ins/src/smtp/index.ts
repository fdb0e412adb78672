import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

export interface ReceivedMail {
  to: string;
  subject: string;
  /** As it was sent, but for quoted-printable's line breaks. */
  source: string;
}

export interface SmtpStandIn {
  url: string;
  /** Oldest first. */
  received: ReceivedMail[];
  close(): Promise<void>;
}

/** A real SMTP receiver that passes nothing on. */
export async function startSmtpStandIn(onMail?: (mail: ReceivedMail) => void): Promise<SmtpStandIn> {
  const received: ReceivedMail[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      text(stream).then((message) => {
        const subject = /^Subject: (.*)/m.exec(message)?.[1] ?? '';
        for (const { address } of envelope.rcptTo) {
          const mail = { to: address, subject, source: message.replaceAll('=\r\n', '') };
          received.push(mail);
          onMail?.(mail);
        }
        done();
      }, done);
    },
  });
  // A sender that is stopped in mid-sentence is no reason to crash.
  server.on('error', () => {});
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return {
    url: `smtp://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    received,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
