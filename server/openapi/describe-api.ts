import { API_PREFIX, endpoints, progressSocketPath, TICKET_HEADER } from '@stavelight/shared/contract';
import { type Operation, operations } from '@stavelight/shared/contract/schemas';
import { z } from 'zod';
import { apiRoutes } from '../src/app';
import { readConfig } from '../src/config';
import type { Route } from '../src/platform/http/route';
import type { Services } from '../src/platform/services';
import { answerSchemas } from './answer-schemas';
import type { ApiDocument, Content, OperationObject, Parameter, Schema } from './document';

const BEARER = { bearer: [] };
const SECURITY: Record<Route['access'], OperationObject['security']> = {
  public: [],
  'guest-or-signed-in': [{}, BEARER],
  'signed-in': [BEARER],
  'signed-in-or-banned': [BEARER],
};

const FIRST_FILE: Record<string, Schema> = {
  'files[0].file': { type: 'string', format: 'binary', description: 'Further files are `files[1].file` and so on.' },
  'files[0].page_number': { type: 'integer', minimum: 1 },
};

const TICKET: Parameter = {
  name: TICKET_HEADER,
  in: 'header',
  required: false,
  description: 'From the answer to a guest’s upload.',
  schema: { type: 'string' },
};

/** Requests come from the contract's parsers, answers from its types, and access and status from the routes. */
export function describeApi(): ApiDocument {
  const { answers, named } = answerSchemas();
  // No handler is called, so the routes need nothing but settings.
  const routes = apiRoutes({ config: readConfig({}) } as Services);
  const paths: ApiDocument['paths'] = {};
  for (const [name, endpoint] of Object.entries(endpoints)) {
    const route = routes.find((served) => served.endpoint === endpoint);
    if (!route) throw new Error(`No route serves the endpoint ${name}.`);
    const path = endpoint.path.replace(/:(\w+)/g, '{$1}');
    (paths[path] ??= {})[endpoint.method.toLowerCase()] = describe(name as keyof typeof endpoints, route, answers);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Stavelight',
      version: '1',
      description: 'The trailing slash of a path is optional. Answers may gain fields, and their enumerations values.',
    },
    servers: [{ url: API_PREFIX }],
    paths,
    'x-progress-socket': { path: decodeURI(progressSocketPath('{id}')), message: answers.progress ?? {} },
    components: { schemas: named, securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
  };
}

function describe(name: keyof typeof endpoints, route: Route, answers: Record<string, Schema>): OperationObject {
  const { summary, query, download } = operations[name];
  const { status = 200, endpoint } = route;
  const content = download ? { [download]: {} } : answers[name] && asJson(answers[name]);
  if (!content && status !== 204) throw new Error(`Add ${name} to the contract's Answers.`);
  const parameters = [
    ...[...endpoint.path.matchAll(/:(\w+)/g)].map(([, parameter = '']) => inPath(parameter)),
    ...(query ? inQuery(query) : []),
    ...(name === 'getSheet' ? [TICKET] : []),
  ];
  return {
    operationId: name,
    summary,
    security: SECURITY[route.access],
    ...(parameters.length > 0 && { parameters }),
    ...requestBody(operations[name]),
    responses: {
      [status]: { description: 'Done', ...(content && { content }) },
      default: { description: 'Refused or failed', content: asJson({ $ref: answers.refusal?.$ref }) },
    },
  };
}

const asJson = (schema: Schema): Content => ({ 'application/json': { schema } });

function inPath(name: string): Parameter {
  return { name, in: 'path', required: true, schema: { type: name === 'number' ? 'integer' : 'string' } };
}

function inQuery(query: z.ZodObject): Parameter[] {
  const { properties = {}, required = [] } = inputSchema(query);
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
}

function requestBody({ json, form }: Operation): Pick<OperationObject, 'requestBody'> {
  if (json) return { requestBody: { required: !json.safeParse({}).success, content: asJson(inputSchema(json)) } };
  if (!form) return {};
  const { properties, required = [] } = inputSchema(form);
  const schema = {
    type: 'object',
    properties: { ...properties, ...FIRST_FILE },
    required: [...required, 'files[0].file'],
  };
  return { requestBody: { required: true, content: { 'multipart/form-data': { schema } } } };
}

function inputSchema(parser: z.ZodType): Schema {
  const { $schema: _, ...schema } = z.toJSONSchema(parser, { io: 'input', unrepresentable: 'any' }) as Schema;
  if (!(parser instanceof z.ZodObject)) return schema;
  // zod cannot tell from a field's definition whether it may be left out once it is preprocessed, so ask it.
  const fields = Object.entries<z.ZodType>(parser.shape);
  const required = fields.filter(([, field]) => !field.safeParse(undefined).success).map(([name]) => name);
  return { ...schema, required };
}
