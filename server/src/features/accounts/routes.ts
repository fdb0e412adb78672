import { ApiError, endpoints } from '@stavelight/shared/contract';
import {
  refreshRequest,
  signInRequest,
  signUpRequest,
  updateProfileRequest,
  verifyCodeRequest,
} from '@stavelight/shared/contract/schemas';
import { parse, type Route, route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { updateProfile } from './profile';
import { signIn, signUp } from './request-code';
import { endSession, refreshSession } from './sessions';
import { type ClaimGuestScans, verifyCode } from './verify-code';

export const accountRoutes = (deps: Services, claimGuestScans: ClaimGuestScans): Route[] => [
  route(endpoints.signUp, { access: 'public', status: 201 }, ({ request }) =>
    signUp(deps, { ...parse(signUpRequest, request.body), ip: request.ip }),
  ),
  route(endpoints.signIn, { access: 'public' }, ({ request }) =>
    signIn(deps, { ...parse(signInRequest, request.body), ip: request.ip }),
  ),
  route(endpoints.verifyCode, { access: 'public' }, ({ request }) =>
    verifyCode(deps, parse(verifyCodeRequest, request.body), claimGuestScans),
  ),
  route(endpoints.refreshToken, { access: 'public' }, ({ request }) =>
    refreshSession(deps, parse(refreshRequest, request.body).refresh),
  ),
  route(endpoints.logout, { access: 'public', status: 204 }, ({ request }) =>
    endSession(deps, parse(refreshRequest, request.body).refresh),
  ),
  route(endpoints.updateProfile, { access: 'signed-in' }, ({ user, params, request }) => {
    if (params.id !== user.id) throw new ApiError('not_found', 'There is no such profile.');
    return updateProfile(deps, user.id, parse(updateProfileRequest, request.body));
  }),
];
