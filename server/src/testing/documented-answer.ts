import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020';

const api = JSON.parse(readFileSync(new URL('../../../docs/openapi.json', import.meta.url), 'utf8'));
const ajv = new Ajv({ strict: false, validateSchema: false, inlineRefs: false }).addSchema(api, 'api');

/** Throws if the OpenAPI document describes this route, and says something else than the server did. */
export function assertDocumented(method, url, { status, body }) {
  const asked = url.replace(/\/?(\?.*)?$/s, '/');
  const path = Object.keys(api.paths).find(
    (pattern) =>
      api.paths[pattern][method.toLowerCase()] && new RegExp(`^${pattern.replace(/{\w+}/g, '[^/]+')}$`).test(asked),
  );
  if (!path) return;
  const answer = status < 400 ? status : 'default';
  const described = api.paths[path][method.toLowerCase()].responses[answer];
  if (!described) throw new Error(`docs/openapi.json does not let ${method} ${path} answer ${status}.`);
  if (!described.content?.['application/json']) return;

  const steps = [
    'paths',
    path,
    method.toLowerCase(),
    'responses',
    String(answer),
    'content',
    'application/json',
    'schema',
  ];
  const check = ajv.getSchema(`api#/${steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/')}`);
  if (!check(body))
    throw new Error(`${method} ${path} differs from docs/openapi.json: ${ajv.errorsText(check.errors)}`);
}
