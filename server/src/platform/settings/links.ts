import { z } from 'zod';
import { url } from './fields';

const BANK = /^([^=]+)=(https?:\/\/\S+)$/;

export const linkSettings = z.object({
  SOUND_BANKS: z
    .string()
    .transform((text) => text.split(',').map((entry) => BANK.exec(entry.trim())))
    .refine(
      (banks) => banks.every((bank) => URL.canParse(bank?.[2] ?? '')),
      'must be a comma-separated list of Name=https://host/folder/',
    )
    .optional(),
  APP_STORE_URL: url(['https']),
  PLAY_STORE_URL: url(['https']),
});

export interface LinkConfig {
  /** Each `url` ends in a slash. */
  soundBanks: { name: string; url: string }[];
  appStoreUrl: string | undefined;
  playStoreUrl: string | undefined;
}

export function linkConfig(values: z.output<typeof linkSettings>): LinkConfig {
  return {
    soundBanks: (values.SOUND_BANKS ?? []).map((bank) => {
      const [, name = '', folder = ''] = bank ?? [];
      return { name: name.trim(), url: folder.replace(/\/?$/, '/') };
    }),
    appStoreUrl: values.APP_STORE_URL,
    playStoreUrl: values.PLAY_STORE_URL,
  };
}
