import type { SiteConfig } from '@stavelight/shared/contract';
import { z } from 'zod';

const text = z.string().trim().min(1);

/** A setting that holds a JSON list. `example` is shown to an operator who gets it wrong. */
function jsonList<Entry extends z.ZodType>(entry: Entry, example: string) {
  return z
    .string()
    .transform((json, context) => {
      try {
        return z.array(entry).parse(JSON.parse(json));
      } catch {
        context.addIssue(`must be a JSON list such as [${example}]`);
        return z.NEVER;
      }
    })
    .optional();
}

export const siteSettings = z.object({
  OPERATOR_NAME: text.optional(),
  OPERATOR_ADDRESS: text.optional(),
  FOOTER_LINKS: jsonList(
    z.object({ name: text, url: z.url({ protocol: /^https$/ }) }),
    '{"name": "Feedback board", "url": "https://example.org/ideas"}',
  ),
  TESTIMONIALS: jsonList(z.object({ name: text, quote: text }), '{"name": "Who said it", "quote": "What they said"}'),
});

export function siteConfig(values: z.output<typeof siteSettings>): SiteConfig {
  return {
    operator_name: values.OPERATOR_NAME ?? null,
    operator_address: values.OPERATOR_ADDRESS ?? null,
    footer_links: values.FOOTER_LINKS ?? [],
    testimonials: values.TESTIMONIALS ?? [],
  };
}
