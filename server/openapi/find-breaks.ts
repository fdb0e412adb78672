import { type ApiDocument, type Content, type OperationObject, SCHEMAS_AT, type Schema } from './document';

/** What a schema allows at one place, with its alternatives merged. */
interface Field {
  types: Set<string>;
  /** Undefined where any value of the types will do. */
  values: Set<unknown> | undefined;
  isRequired: boolean;
}

/** By path, such as `.data.files[].title`. */
type Fields = Map<string, Field>;

/** A sentence for each change that would break a program written against `before`. */
export function findBreaks(before: ApiDocument, after: ApiDocument): string[] {
  const socket = (api: ApiDocument): Fields => flatten(api, [api['x-progress-socket'].message]);
  const breaks = answerBreaks(socket(before), socket(after)).map((fault) => `The progress socket: ${fault}`);
  for (const [path, methods] of Object.entries(before.paths)) {
    for (const [method, old] of Object.entries(methods)) {
      const now = after.paths[path]?.[method];
      const faults = now ? operationBreaks([before, old], [after, now]) : ['the route is gone'];
      breaks.push(...faults.map((fault) => `${method.toUpperCase()} ${path}: ${fault}`));
    }
  }
  return breaks;
}

type Version = [ApiDocument, OperationObject];

function operationBreaks(old: Version, now: Version): string[] {
  const admitsGuests = ([, { security }]: Version): boolean =>
    security.length === 0 || security.some((way) => Object.keys(way).length === 0);
  const faults = admitsGuests(old) && !admitsGuests(now) ? ['it now needs a sign-in'] : [];
  faults.push(...requestBreaks(requestFields(old), requestFields(now)));
  for (const [status, { content }] of Object.entries(old[1].responses)) {
    const answer = now[1].responses[status];
    if (!answer) faults.push(`it no longer answers ${status}`);
    else faults.push(...answerBreaks(flatten(old[0], schemasOf(content)), flatten(now[0], schemasOf(answer.content))));
  }
  return faults;
}

function requestFields([api, { parameters = [], requestBody }]: Version): Fields {
  const named: Schema = {
    type: 'object',
    properties: Object.fromEntries(parameters.map((one) => [`${one.name} (${one.in})`, one.schema])),
    required: parameters.filter((one) => one.required).map((one) => `${one.name} (${one.in})`),
  };
  return new Map([...flatten(api, [named]), ...flatten(api, schemasOf(requestBody?.content))]);
}

function requestBreaks(old: Fields, now: Fields): string[] {
  const lost = [...old].flatMap(([path, { types, values }]) => {
    const field = now.get(path);
    if (!field) return `the request field ${path} is gone`;
    const refused = [
      ...(field.types.has('any') ? [] : missing(types, field.types)),
      ...(field.values ? missing(values ?? new Set(['other values']), field.values) : []),
    ];
    return refused.length > 0 ? `${path} no longer takes ${refused.join(', ')}` : [];
  });
  const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('.'));
  const demanded = [...now].filter(
    ([path, { isRequired }]) => isRequired && !old.get(path)?.isRequired && old.has(parentOf(path)),
  );
  return [...lost, ...demanded.map(([path]) => `${path} is now required`)];
}

function answerBreaks(old: Fields, now: Fields): string[] {
  return [...old].flatMap(([path, { types, isRequired }]) => {
    const field = now.get(path);
    if (!field) return `the answer's field ${path || '.'} is gone`;
    if (isRequired && !field.isRequired) return `the answer may now lack ${path}`;
    const unexpected = types.has('any') ? [] : missing(field.types, types);
    return unexpected.length > 0 ? `the answer's ${path} may now be ${unexpected.join(', ')}` : [];
  });
}

const missing = <Item>(items: Set<Item>, among: Set<Item>): Item[] => [...items].filter((item) => !among.has(item));

const schemasOf = (content: Content = {}): Schema[] =>
  Object.values(content).flatMap<Schema>(({ schema }) => schema ?? []);

function flatten(api: ApiDocument, roots: Schema[]): Fields {
  const fields: Fields = new Map();
  const resolve = (schema: Schema): Schema[] => {
    const named = api.components.schemas[schema.$ref?.slice(SCHEMAS_AT.length) ?? ''];
    return (named ? [named] : (schema.anyOf ?? schema.oneOf))?.flatMap(resolve) ?? [schema];
  };

  function visit(path: string, schemas: Schema[], isRequired: boolean, ancestors: Schema[]): void {
    const options = schemas.flatMap(resolve).filter((option) => !ancestors.includes(option));
    if (options.length === 0) return;
    const listed = options
      .filter(({ type }) => type !== 'null')
      .map((option) => option.enum ?? ('const' in option ? [option.const] : undefined));
    fields.set(path, {
      types: new Set(options.flatMap(({ type }) => type ?? 'any')),
      values: listed.includes(undefined) ? undefined : new Set(listed.flat()),
      isRequired,
    });

    const below = (step: string, pick: (option: Schema) => Schema[] | Schema | undefined, always = false): void =>
      visit(
        path + step,
        options.flatMap<Schema>((option) => pick(option) ?? []),
        always,
        [...ancestors, ...options],
      );
    below('[]', ({ items, prefixItems }) => prefixItems ?? items);
    below('.*', ({ additionalProperties: rest }) => (typeof rest === 'object' ? rest : undefined));
    for (const name of new Set(options.flatMap(({ properties = {} }) => Object.keys(properties)))) {
      const holders = options.filter(({ properties }) => properties?.[name]);
      below(
        `.${name}`,
        ({ properties }) => properties?.[name],
        holders.every(({ required }) => required?.includes(name)),
      );
    }
  }
  visit('', roots, false, []);
  return fields;
}
