import { EAR_CATEGORIES, endpoints, VOCAL_CATEGORIES } from '@stavelight/shared/contract';
import {
  earResultRequest,
  earTestQuery,
  practiceResultRequest,
  practiceSessionQuery,
  practiceTimeRequest,
  progressQuery,
  streakRequest,
  vocalResultRequest,
  vocalTestQuery,
} from '@stavelight/shared/contract/schemas';
import { parse, type Route, route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { loadStreak } from './activity';
import { makeEarTest, makePracticeSession, makeVocalTest } from './make-test';
import { loadPracticeProgress, loadTestProgress } from './progress';
import { submitPractice, submitPracticeTime, submitTest } from './submit-result';

const MEMBER = { access: 'signed-in' } as const;
const zoneIn = (query: unknown): string | undefined => parse(progressQuery, query).time_zone;

export const trainingRoutes = (deps: Services): Route[] => [
  route(endpoints.streak, MEMBER, ({ user, request }) => loadStreak(deps, user.id, parse(streakRequest, request.body))),

  route(endpoints.earTest, { access: 'guest-or-signed-in' }, ({ user, request }) =>
    makeEarTest(deps, user, parse(earTestQuery, request.query)),
  ),
  route(endpoints.submitEar, MEMBER, ({ user, request }) =>
    submitTest(deps, user, 'ear', parse(earResultRequest, request.body)),
  ),
  route(endpoints.earProgress, MEMBER, ({ user, request }) =>
    loadTestProgress(deps, user, { area: 'ear', categories: EAR_CATEGORIES, timeZone: zoneIn(request.query) }),
  ),

  route(endpoints.vocalTest, MEMBER, ({ user, request }) =>
    makeVocalTest(deps, user, parse(vocalTestQuery, request.query)),
  ),
  route(endpoints.submitVocal, MEMBER, ({ user, request }) =>
    submitTest(deps, user, 'vocal', parse(vocalResultRequest, request.body)),
  ),
  route(endpoints.vocalProgress, MEMBER, ({ user, request }) =>
    loadTestProgress(deps, user, { area: 'vocal', categories: VOCAL_CATEGORIES, timeZone: zoneIn(request.query) }),
  ),

  route(endpoints.practiceSession, MEMBER, ({ user, request }) =>
    makePracticeSession(deps, user, parse(practiceSessionQuery, request.query)),
  ),
  route(endpoints.submitPractice, MEMBER, ({ user, request }) =>
    submitPractice(deps, user.id, parse(practiceResultRequest, request.body)),
  ),
  route(endpoints.submitPracticeTime, MEMBER, ({ user, request }) =>
    submitPracticeTime(deps, user.id, parse(practiceTimeRequest, request.body)),
  ),
  route(endpoints.practiceProgress, MEMBER, ({ user, request }) =>
    loadPracticeProgress(deps, user.id, zoneIn(request.query)),
  ),
];
