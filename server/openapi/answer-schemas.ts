import { fileURLToPath } from 'node:url';
import { createGenerator } from 'ts-json-schema-generator';
import { SCHEMAS_AT, type Schema } from './document';

const ANSWERS = fileURLToPath(new URL('../../shared/src/contract/api/answers.ts', import.meta.url));

/** Reads the contract's `Answers` type: a schema for each of its keys, and the named types that they refer to. */
export function answerSchemas(): { answers: Record<string, Schema>; named: Record<string, Schema> } {
  const generated = createGenerator({
    path: ANSWERS,
    topRef: false,
    encodeRefs: false,
    // Answers may gain fields.
    additionalProperties: true,
    skipTypeCheck: true,
  }).createSchema('Answers');

  const { properties = {}, definitions = {} } = JSON.parse(JSON.stringify(generated), toDraft2020) as Schema;
  const named = Object.entries(definitions as object).map(([name, schema]) => [componentName(name), schema]);
  return { answers: properties, named: Object.fromEntries(named) };
}

function toDraft2020(key: string, value: unknown): unknown {
  if (key === '$ref') return SCHEMAS_AT + componentName(String(value).replace('#/definitions/', ''));
  const { items, ...rest } = (value ?? {}) as { items?: unknown };
  return Array.isArray(items) ? { ...rest, prefixItems: items } : value;
}

/** A generic type's name holds brackets, which a component's may not. */
const componentName = (typeName: string): string => typeName.replace(/\W+/g, '_').replace(/_$/, '');
