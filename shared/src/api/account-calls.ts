import {
  type ConnectRequest,
  type ExportLink,
  endpoints,
  type LoginResponse,
  type OnboardingConfig,
  type TutorialSlide,
} from '../contract';
import type { Caller } from './transport';

export interface AccountCalls {
  connect(route: 'connectGoogle' | 'connectApple' | 'connectAppleWeb', request: ConnectRequest): Promise<LoginResponse>;
  deleteAccount(userId: string): Promise<void>;
  prepareExport(): Promise<ExportLink>;
  getOnboardingConfig(): Promise<OnboardingConfig>;
  getTutorial(): Promise<TutorialSlide[]>;
}

/** The calls that only the account screens make. */
export function accountCalls(call: Caller): AccountCalls {
  return {
    connect: (route, json) => call({ endpoint: endpoints[route], json }),
    deleteAccount: (id) => call({ endpoint: endpoints.deleteAccount, params: { id } }),
    prepareExport: () => call({ endpoint: endpoints.prepareExport }),
    getOnboardingConfig: () => call({ endpoint: endpoints.onboardingConfig }),
    getTutorial: () => call({ endpoint: endpoints.tutorial }),
  };
}
