import { createPrivateKey, type KeyObject } from 'node:crypto';
import { z } from 'zod';
import { standInOrigin } from './fields';

const serviceAccountFile = z.object({
  project_id: z.string().min(1),
  client_email: z.email(),
  private_key: z.string(),
});

export const pushSettings = z.object({
  FIREBASE_SERVICE_ACCOUNT: z
    .string()
    .transform((json, context) => {
      try {
        const { project_id, client_email, private_key } = serviceAccountFile.parse(JSON.parse(json));
        return { projectId: project_id, clientEmail: client_email, privateKey: createPrivateKey(private_key) };
      } catch {
        context.addIssue("must be the contents of a service account's JSON key file");
        return z.NEVER;
      }
    })
    .optional(),
  STAND_IN_PUSH_URL: standInOrigin,
});

export interface PushConfig {
  projectId: string;
  clientEmail: string;
  privateKey: KeyObject;
  standInOrigin: string | undefined;
}

export function pushConfig(values: z.output<typeof pushSettings>): PushConfig | undefined {
  const account = values.FIREBASE_SERVICE_ACCOUNT;
  return account && { ...account, standInOrigin: values.STAND_IN_PUSH_URL };
}
