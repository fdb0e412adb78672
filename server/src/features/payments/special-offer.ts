import { createHash } from 'node:crypto';
import { type Language, paths } from '@stavelight/shared/contract';
import { spendHourly } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import { hasPremiumAccess } from '../accounts';
import { onlyOnce } from './events';
import { queuePush } from './send-push';

const MAX_PER_IP_AND_HOUR = 30;

const TEXTS = {
  en: { title: 'A special offer for you', body: 'Get Stavelight Premium at a lower price.' },
  de: { title: 'Ein Sonderangebot für dich', body: 'Hol dir Stavelight Premium zu einem niedrigeren Preis.' },
};

interface Request {
  token: string;
  userId: string | undefined;
  ip: string;
  language: Language;
}

/** Guests may ask, so the text is fixed and a device hears of the offer once a month at most. */
export async function announceSpecialOffer(
  services: Services,
  { token, userId, ip, language }: Request,
): Promise<void> {
  const { config, clock, db } = services;
  if (!services.pusher || !config.billing.isOn) return;
  if (userId && (await hasPremiumAccess(services, db, userId))) return;

  await onlyOnce(services, `offer:${createHash('sha256').update(token).digest('hex')}`, async (tx) => {
    const limit = { key: `offer:${ip}`, max: MAX_PER_IP_AND_HOUR };
    if (config.limitsByIp) await spendHourly(tx, clock, limit, 'Too many notifications were asked for.');
    await queuePush(services, tx, {
      token,
      ...TEXTS[language],
      path: paths.specialOffer,
    });
  });
}
