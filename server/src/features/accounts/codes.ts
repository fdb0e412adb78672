import { randomUUID } from 'node:crypto';
import { ApiError, type CodeSentResponse, type Language, LIMITS } from '@stavelight/shared/contract';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../platform/clock';
import type { Db, Row, Tx } from '../../platform/db/schema';
import { lockKey, spendHourly } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import type { Signer } from '../../platform/signer';
import { findUserByEmail } from './users';

/** 32 symbols, without 0, O, 1 and I, which are easily mixed up. */
const ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const CODE_LIFE_MINUTES = 10;
const CODES_PER_ADDRESS_HOUR = 5;
const CODES_PER_IP_HOUR = 30;

const CODE_MAIL = {
  en: {
    subject: (code: string) => `${code} is your Stavelight code`,
    paragraphs: [
      'Enter this code to sign in to Stavelight:',
      `It works once, for ${CODE_LIFE_MINUTES} minutes. If you did not ask for it, you can ignore this message.`,
    ],
  },
  de: {
    subject: (code: string) => `${code} ist dein Stavelight-Code`,
    paragraphs: [
      'Mit diesem Code meldest du dich bei Stavelight an:',
      `Er gilt einmal und ${CODE_LIFE_MINUTES} Minuten lang. Wenn du ihn nicht angefordert hast, kannst du diese Nachricht ignorieren.`,
    ],
  },
};

export type CodeRow = Row<'sign_in_codes'>;

export interface CodeRequest {
  email: string;
  ip: string;
  /** Of the page that asked. */
  language: Language;
  /** What the account starts with, if this code creates one. A new code inherits it from the last. */
  signUp?: CodeRow['sign_up'];
}

/** Replaces the address's code and queues its mail. */
export async function issueCode(
  deps: Services,
  tx: Tx,
  { email, ip, language, signUp }: CodeRequest,
): Promise<CodeRow> {
  const { clock, config, jobs } = deps;
  const previous = await lockCode(tx, email);
  const waitSeconds = secondsUntilResend(deps, previous);
  if (waitSeconds > 0) {
    const message = `A code has just been sent. Ask for another in ${waitSeconds} seconds.`;
    throw new ApiError('rate_limited', message, { retry_after_seconds: waitSeconds });
  }
  const byAddress = { key: `codes-to:${email}`, max: CODES_PER_ADDRESS_HOUR };
  await spendHourly(tx, clock, byAddress, 'Too many codes were sent to this address. Try again later.');
  if (config.limitsByIp) {
    const byIp = { key: `codes-from:${ip}`, max: CODES_PER_IP_HOUR };
    await spendHourly(tx, clock, byIp, 'Too many codes were asked for from this network. Try again later.');
  }

  const code = {
    email,
    id: randomUUID(),
    failed_attempts: 0,
    sign_up: signUp ?? previous?.sign_up ?? {},
    created_at: clock.now(),
  };
  await tx
    .insertInto('sign_in_codes')
    .values(code)
    .onConflict((conflict) => conflict.column('email').doUpdateSet(code))
    .execute();
  await jobs.enqueue(tx, 'send-code', { codeId: code.id, language });
  return code;
}

/** A guest who uploads again at once, say after a refused file, keeps the code that is already on its way. */
export async function issueCodeUnlessFresh(deps: Services, tx: Tx, request: CodeRequest): Promise<CodeRow> {
  const previous = await lockCode(tx, request.email);
  return previous && secondsUntilResend(deps, previous) > 0 ? previous : issueCode(deps, tx, request);
}

export async function lockCode(tx: Tx, email: string): Promise<CodeRow | undefined> {
  await lockKey(tx, `code:${email}`);
  return findCode(tx, email);
}

export function findCode(db: Db, email: string): Promise<CodeRow | undefined> {
  return db.selectFrom('sign_in_codes').selectAll().where('email', '=', email).executeTakeFirst();
}

/** A keyed hash of the row's random id: neither the database nor the mail queue ever holds a code. */
export function codeText(signer: Signer, code: CodeRow): string {
  return spellCode(signer.digest('sign-in-code', code.id));
}

/** The lasting code of a store-review account, made in the same way. */
export function reviewCodeText(signer: Signer, seed: string): string {
  return spellCode(signer.digest('review-code', seed));
}

function spellCode(random: Uint8Array): string {
  return Array.from(random.subarray(0, LIMITS.codeLength), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

export function isExpired({ clock }: Pick<Services, 'clock'>, code: CodeRow): boolean {
  return code.created_at <= clock.now(-CODE_LIFE_MINUTES * MINUTE_MS);
}

export function codeDelivery({ config }: Pick<Services, 'config'>): CodeSentResponse {
  return { code_delivery: config.smtpUrl ? 'email' : 'terminal' };
}

/** The `send-code` job. */
export async function deliverCode(deps: Services, job: { codeId: string; language?: Language }): Promise<void> {
  const code = await deps.db.selectFrom('sign_in_codes').selectAll().where('id', '=', job.codeId).executeTakeFirst();
  if (!code || isExpired(deps, code)) return;
  const text = codeText(deps.signer, code);
  if (!deps.mailer) return deps.log.insteadOfMail(`Sign-in code for ${code.email}: ${text}`);
  const language = (await findUserByEmail(deps.db, code.email))?.language ?? job.language ?? 'en';
  const { subject, paragraphs } = CODE_MAIL[language];
  await deps.mailer.send({ to: code.email, language, subject: subject(text), highlight: { text }, paragraphs });
}

/** An expired code is kept for a day, so that an unconfirmed sign-up can still ask for a new one. */
export async function forgetOldCodes({ db, clock }: Services): Promise<void> {
  await db.deleteFrom('sign_in_codes').where('created_at', '<', clock.now(-DAY_MS)).execute();
}

function secondsUntilResend({ clock }: Services, previous: CodeRow | undefined): number {
  if (!previous) return 0;
  return Math.ceil(LIMITS.codeResendSeconds - (clock.now().getTime() - previous.created_at.getTime()) / SECOND_MS);
}
