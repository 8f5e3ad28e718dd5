// Makes values that fit a schema, so that junk in one field gets past the checks on the others.
import { z } from 'zod';
import { pick } from '../../../src/rules/core/random.ts';

export function jsonSchemaOf(schema) {
  return z.toJSONSchema(schema, { io: 'input' });
}

function sampleNumber({ minimum, exclusiveMinimum, maximum = 1e308 }, random) {
  const least = minimum ?? (exclusiveMinimum === undefined ? -1e308 : exclusiveMinimum + 1);
  const modest = Math.min(maximum, Math.max(least, 1) + random(3));
  return pick([least, maximum, modest, modest, modest, modest], random);
}

/**
 * Makes a value that fits a JSON Schema. `known` maps a field's name to a function for values that a schema can't
 * describe, such as real ids.
 */
function sampleOf(root, known, random) {
  const sample = (schema, name) => {
    if (schema.$ref) return sample(root.$defs[schema.$ref.split('/').at(-1)], name);
    if (schema.anyOf ?? schema.oneOf) return sample(pick(schema.anyOf ?? schema.oneOf, random), name);
    if (Array.isArray(schema.type)) return sample({ ...schema, type: pick(schema.type, random) }, name);
    if ('const' in schema) return schema.const;
    if (schema.enum) return pick(schema.enum, random);
    if (schema.type !== 'array' && schema.type !== 'null' && known[name]) return known[name]();
    switch (schema.type) {
      case 'object': {
        const fields = Object.entries(schema.properties ?? {});
        const given = fields.filter(([key]) => schema.required?.includes(key) || random(fields.length + 1) < 2);
        return Object.fromEntries(given.map(([key, field]) => [key, sample(field, key)]));
      }
      case 'array': {
        const length = Math.min(schema.maxItems ?? Infinity, (schema.minItems ?? 0) + random(2));
        return Array.from({ length }, () => sample(schema.items, name.replace(/s$/, '')));
      }
      case 'string':
        if (schema.format === 'date') return pick(['0000-01-01', '2026-03-06', '2026-03-07', '9999-12-31'], random);
        if (schema.format === 'uuid') return `00000000-0000-4000-8000-${String(random(1e6)).padStart(12, '0')}`;
        return `Text ${random(1e6)}`.padEnd(schema.minLength ?? 0, '.').slice(0, schema.maxLength);
      case 'integer':
      case 'number':
        return sampleNumber(schema, random);
      case 'boolean':
        return random(2) === 0;
      default:
        return null;
    }
  };
  return sample(root, '');
}

/** Makes a value that also passes the schema's refinements, which JSON Schema leaves out. */
export function validSampleOf(schema, known, random, asSent = (value) => value) {
  const json_schema = jsonSchemaOf(schema);
  let error;
  for (let tries = 0; tries < 2000; tries++) {
    const value = asSent(sampleOf(json_schema, known, random));
    ({ error } = schema.safeParse(value));
    if (!error) return value;
  }
  throw new Error(`No sample fits. Give the field a value in real-records.ts.\n${z.prettifyError(error)}`);
}
