import { z } from 'zod';
import { url } from './fields';

const NAMED_URL = /^([^=]+)=(https?:\/\/\S+)$/;

interface NamedUrl {
  name: string;
  url: string;
}

function namedUrls(example: string) {
  return z
    .string()
    .transform((text) =>
      text.split(',').map((entry): NamedUrl => {
        const [, name = '', address = ''] = NAMED_URL.exec(entry.trim()) ?? [];
        return { name: name.trim(), url: address };
      }),
    )
    .refine((list) => list.every((entry) => URL.canParse(entry.url)), `must be a comma-separated list of ${example}`)
    .optional();
}

export const linkSettings = z.object({
  SOUND_BANKS: namedUrls('Name=https://host/folder/'),
  TOOL_LINKS: namedUrls('Name=https://host/page'),
  APP_STORE_URL: url(['https']),
  PLAY_STORE_URL: url(['https']),
});

export interface LinkConfig {
  /** Each `url` ends in a slash. */
  soundBanks: NamedUrl[];
  toolLinks: NamedUrl[];
  appStoreUrl: string | undefined;
  playStoreUrl: string | undefined;
}

export function linkConfig(values: z.output<typeof linkSettings>): LinkConfig {
  return {
    soundBanks: (values.SOUND_BANKS ?? []).map((bank) => ({ ...bank, url: bank.url.replace(/\/?$/, '/') })),
    toolLinks: values.TOOL_LINKS ?? [],
    appStoreUrl: values.APP_STORE_URL,
    playStoreUrl: values.PLAY_STORE_URL,
  };
}
