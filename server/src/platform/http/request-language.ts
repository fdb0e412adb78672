import { type Language, matchLanguage } from '@stavelight/shared/contract';
import type { FastifyRequest } from 'fastify';

/** The offered language that `Accept-Language` ranks highest. */
export function requestLanguage({ headers }: Pick<FastifyRequest, 'headers'>): Language {
  const ranges = (headers['accept-language'] ?? '').split(',').map((range) => {
    const [tag = '', weight = '1'] = range.replaceAll(' ', '').split(';q=');
    return { tag, weight: Number(weight) };
  });
  const accepted = ranges.filter(({ weight }) => weight > 0).toSorted((a, b) => b.weight - a.weight);
  return matchLanguage(accepted.map(({ tag }) => tag));
}
