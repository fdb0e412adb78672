import { z } from 'zod';
import { standInOrigin } from './fields';

export const accountSettings = z.object({
  SUPPORT_EMAIL: z.email('must be an e-mail address').optional(),
  STAND_IN_OIDC_URL: standInOrigin,
});

export interface AccountConfig {
  supportEmail: string | undefined;
  oidcStandInOrigin: string | undefined;
}

export function accountConfig(values: z.output<typeof accountSettings>): AccountConfig {
  return { supportEmail: values.SUPPORT_EMAIL, oidcStandInOrigin: values.STAND_IN_OIDC_URL };
}
