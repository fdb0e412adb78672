import type { AddressInfo } from 'node:net';
import { type ConfigResponse, endpoints, LIMITS } from '@stavelight/shared/contract';
import type { FastifyInstance } from 'fastify';
import { publicOrigin } from './config';
import { accountRoutes, accountsConfig, authenticate, registerAppleCallback } from './features/accounts';
import { contentRoutes } from './features/content';
import { newsletterAccountData, newsletterRoutes, registerOneClickUnsubscribe } from './features/newsletter';
import { onboardingRoutes } from './features/onboarding';
import { paymentAccountData, paymentRoutes, paymentsConfig } from './features/payments';
import { guestScanClaimer, registerProgressSocket, sheetAccountData, sheetRoutes } from './features/sheets';
import { servePublicPages } from './features/site';
import { trainingAccountData, trainingRoutes } from './features/training';
import { createHttpServer } from './platform/http/create-http-server';
import { serveDeployedRemotes } from './platform/http/deployed-remotes';
import { type Route, registerRoutes, route } from './platform/http/route';
import { serveWebApp } from './platform/http/web-app';
import { registerProbes } from './platform/monitoring/health';
import type { Services } from './platform/services';

export async function createApp(services: Services, webDir: string): Promise<FastifyInstance> {
  const app = await createHttpServer(services);
  registerProbes(app, services);
  registerRoutes(app, apiRoutes(services), (token) => authenticate(services, token));
  registerProgressSocket(app, services);
  await registerAppleCallback(app);
  await registerOneClickUnsubscribe(app, services);
  serveDeployedRemotes(app, services, webDir);
  await serveWebApp(app, webDir);
  const origin = (): string => publicOrigin(services.config, (app.server.address() as AddressInfo).port);
  await servePublicPages(app, services, { webDir, settings: publicConfig(services), origin });
  return app;
}

export function apiRoutes(services: Services): Route[] {
  return [
    route(endpoints.config, { access: 'public' }, () => publicConfig(services)),
    ...accountRoutes(
      services,
      guestScanClaimer(services),
      [paymentAccountData, sheetAccountData, trainingAccountData, newsletterAccountData].map((holder) =>
        holder(services),
      ),
    ),
    ...onboardingRoutes(services),
    ...sheetRoutes(services),
    ...paymentRoutes(services),
    ...trainingRoutes(services),
    ...contentRoutes(),
    ...newsletterRoutes(services),
  ];
}

export function publicConfig(services: Pick<Services, 'config'>): ConfigResponse {
  const { billing, appStoreUrl, playStoreUrl, soundBanks, toolLinks } = services.config;
  return {
    ...accountsConfig(services),
    ...paymentsConfig(services),
    is_billing_enabled: billing.isOn,
    store_links: { ios: appStoreUrl ?? null, android: playStoreUrl ?? null },
    site: services.config.site,
    sound_banks: soundBanks,
    tool_links: toolLinks,
    quota: { free_scans: billing.freeScans, premium_scans_per_month: billing.premiumScansPerMonth },
    limits: {
      max_files: LIMITS.maxFiles,
      max_file_bytes: LIMITS.maxFileBytes,
      max_pages: LIMITS.maxPages,
      max_pixels: LIMITS.maxPixels,
      max_abc_bytes: LIMITS.maxAbcBytes,
      min_title_length: LIMITS.minTitleLength,
      max_title_length: LIMITS.maxTitleLength,
    },
  };
}
