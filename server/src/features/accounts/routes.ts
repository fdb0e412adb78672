import { ApiError, type ConfigResponse, endpoints, type SocialProvider } from '@stavelight/shared/contract';
import {
  connectRequest,
  exportQuery,
  refreshRequest,
  signInRequest,
  signUpRequest,
  updateProfileRequest,
  verifyCodeRequest,
} from '@stavelight/shared/contract/schemas';
import { requestLanguage } from '../../platform/http/request-language';
import { type Caller, parse, type Route, route } from '../../platform/http/route';
import { type Apple, appleClients, createApple } from '../../platform/identity/apple';
import { createGoogle, googleClients } from '../../platform/identity/google';
import type { Services } from '../../platform/services';
import type { AccountData } from './account-data';
import { keepAppleGrant, revokeAppleGrant } from './apple-grant';
import { codeDelivery } from './codes';
import { connect } from './connect';
import { deleteAccount } from './delete-account';
import { openExport, prepareExport } from './export-account';
import type { ClaimGuestScans } from './log-in';
import { updateProfile } from './profile';
import { signIn, signUp } from './request-code';
import { endSession, refreshSession } from './sessions';
import { verifyCode } from './verify-code';

export function accountRoutes(deps: Services, claim: ClaimGuestScans, holders: AccountData[]): Route[] {
  const { apple: appleConfig } = deps.config.accounts;
  const apple = appleConfig && createApple(appleConfig, deps.clock);
  return [...codeRoutes(deps, claim), ...providerRoutes(deps, claim, apple), ...memberRoutes(deps, holders, apple)];
}

type Published =
  'code_delivery' | 'sign_in' | 'is_survey_enabled' | 'is_soft_paywall' | 'support_email' | 'analytics_url';

export function accountsConfig(deps: Pick<Services, 'config'>): Pick<ConfigResponse, Published> {
  const { google, apple, survey, isSoftPaywall, supportEmail, analyticsUrl } = deps.config.accounts;
  return {
    ...codeDelivery(deps),
    sign_in: { google: google && googleClients(google), apple: apple && appleClients(apple) },
    is_survey_enabled: survey.isEnabled,
    is_soft_paywall: isSoftPaywall,
    support_email: supportEmail ?? null,
    analytics_url: analyticsUrl ?? null,
  };
}

const codeRoutes = (deps: Services, claim: ClaimGuestScans): Route[] => [
  route(endpoints.signUp, { access: 'public', status: 201 }, ({ request }) =>
    signUp(deps, { ...parse(signUpRequest, request.body), ip: request.ip, language: requestLanguage(request) }),
  ),
  route(endpoints.signIn, { access: 'public' }, ({ request }) =>
    signIn(deps, { ...parse(signInRequest, request.body), ip: request.ip, language: requestLanguage(request) }),
  ),
  route(endpoints.verifyCode, { access: 'public' }, ({ request }) =>
    verifyCode(deps, parse(verifyCodeRequest, request.body), claim),
  ),
  route(endpoints.refreshToken, { access: 'public' }, ({ request }) =>
    refreshSession(deps, parse(refreshRequest, request.body).refresh),
  ),
  route(endpoints.logout, { access: 'public', status: 204 }, ({ request }) =>
    endSession(deps, parse(refreshRequest, request.body).refresh),
  ),
];

function providerRoutes(deps: Services, claim: ClaimGuestScans, apple: Apple | undefined): Route[] {
  const { google: googleConfig } = deps.config.accounts;
  const google = googleConfig && createGoogle(googleConfig, deps.clock);
  const notSetUp = (provider: SocialProvider): ApiError =>
    new ApiError('not_found', `This server has no sign-in with ${provider}.`);

  return [
    route(endpoints.connectGoogle, { access: 'public' }, async ({ request: { body, ip } }) => {
      if (!google) throw notSetUp('google');
      const request = parse(connectRequest, body);
      return connect(deps, { provider: 'google', identity: await google.identify(request), request, ip }, claim);
    }),
    ...[endpoints.connectApple, endpoints.connectAppleWeb].map((endpoint) =>
      route(endpoint, { access: 'public' }, async ({ request: { body, protocol, host, ip } }) => {
        if (!apple) throw notSetUp('apple');
        const request = parse(connectRequest, body);
        const identity = await apple.identify(request);
        const login = await connect(deps, { provider: 'apple', identity, request, ip }, claim);
        // Apple's native sheet gives no access token, and apps send its code under that name.
        const code = request.code ?? request.access_token;
        const origin = deps.config.publicUrl ?? `${protocol}://${host}`;
        if (code) await keepAppleGrant(deps, apple, { userId: login.profile.id, identity, code, origin });
        return login;
      }),
    ),
  ];
}

const memberRoutes = (deps: Services, holders: AccountData[], apple: Apple | undefined): Route[] => [
  route(endpoints.updateProfile, { access: 'signed-in' }, ({ user, params, request }) => {
    assertOwn(user, params.id);
    return updateProfile(deps, user, parse(updateProfileRequest, request.body));
  }),
  route(endpoints.deleteAccount, { access: 'signed-in', status: 204 }, async ({ user, params }) => {
    assertOwn(user, params.id);
    await deleteAccount(deps, holders, user);
    if (apple && user.apple_grant) await revokeAppleGrant(deps, apple, user.apple_grant);
  }),
  route(endpoints.prepareExport, { access: 'signed-in' }, ({ user }) => prepareExport(deps, user)),
  route(endpoints.downloadExport, { access: 'public' }, async ({ request, reply }) => {
    const archive = await openExport(deps, holders, parse(exportQuery, request.query).ticket);
    const day = deps.clock.now().toISOString().slice(0, 10);
    reply.type('application/zip').header('content-disposition', `attachment; filename="stavelight-${day}.zip"`);
    return archive;
  }),
];

function assertOwn(user: Caller, id: string): void {
  if (id !== user.id) throw new ApiError('not_found', 'There is no such profile.');
}
