import { accountCalls } from '@stavelight/shared/api';
import { api } from '@stavelight/shared/runtime';

export const accountApi = accountCalls(api.call);
