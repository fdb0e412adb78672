import { readFileSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { describeApi } from './describe-api';
import { findBreaks } from './find-breaks';

const published = JSON.parse(readFileSync(new URL('../../docs/openapi.json', import.meta.url), 'utf8'));

test('the API keeps all that its document promises, and the document is up to date', () => {
  const api = describeApi();
  expect(findBreaks(published, api)).toEqual([]);
  expect(api, 'Run "npm run openapi"').toEqual(published);
});

test('the document is valid OpenAPI', async () => {
  expect(await new Validator().validate(structuredClone(published))).toEqual({ valid: true });
});

function breaksAfter(change) {
  const api = structuredClone(published);
  const body = (path, method = 'post') => api.paths[path][method].requestBody.content['application/json'].schema;
  change({ paths: api.paths, types: api.components.schemas, body });
  return findBreaks(published, api);
}

test.each([
  ['DELETE /musicsheets/{id}/: the route is gone', ({ paths }) => delete paths['/musicsheets/{id}/'].delete],
  [
    "GET /musicsheets/{id}/: the answer's field .data.files[].file_size is gone",
    ({ types }) => delete types.SheetFile.properties.file_size,
  ],
  [
    "The progress socket: the answer's field .remaining is gone",
    ({ types }) => delete types.ProgressMessage.properties.remaining,
  ],
  ['POST /accounts/refresh-token/: the answer may now lack .access', ({ types }) => (types.Tokens.required = [])],
  [
    "GET /musicsheets/: the answer's .page may now be string",
    ({ types }) => (types.SheetListResponse.properties.page.type = 'string'),
  ],
  [
    'POST /accounts/signup/: the request field .promo_code is gone',
    ({ body }) => delete body('/accounts/signup/').properties.promo_code,
  ],
  [
    'POST /accounts/signup/: .promo_code is now required',
    ({ body }) => body('/accounts/signup/').required.push('promo_code'),
  ],
  [
    'POST /payments/stripe/checkout/create-session/: .method no longer takes monthly',
    ({ body }) => {
      const { method } = body('/payments/stripe/checkout/create-session/').properties;
      method.enum = method.enum.filter((plan) => plan !== 'monthly');
    },
  ],
  [
    'GET /musicsheets/: the request field .page (query) is gone',
    ({ paths }) => paths['/musicsheets/'].get.parameters.shift(),
  ],
  ['POST /musicsheets/: it no longer answers 201', ({ paths }) => delete paths['/musicsheets/'].post.responses[201]],
  ['GET /config/: it now needs a sign-in', ({ paths }) => (paths['/config/'].get.security = [{ bearer: [] }])],
])('a break is named: %s', (sentence, change) => {
  expect(breaksAfter(change)).toContain(sentence);
});

test('a new route, answer field, optional request field or choice breaks nothing', () => {
  const breaks = breaksAfter(({ paths, types, body }) => {
    paths['/new/'] = paths['/config/'];
    types.Tokens.properties.expires = { type: 'string' };
    body('/accounts/signup/').properties.choir = { type: 'object', properties: { name: {} }, required: ['name'] };
    body('/payments/stripe/checkout/create-session/').properties.method.enum.push('daily');
  });
  expect(breaks).toEqual([]);
});
