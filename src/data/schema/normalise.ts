import { isRecord } from '../../model/json.js';
import { unicodePattern } from './pattern.js';

const MAPS = new Set(['$defs', 'definitions', 'properties', 'dependentSchemas', 'dependencies']);
const DATA = new Set(['const', 'enum', 'required', 'dependentRequired']);
/** The validator would search these for ids, and reads a bare `id` as draft 4's. */
const DROPPED = new Set(['default', 'example', 'examples', 'id', 'description', 'title']);

/** Beside JSON Schema's own names, those that Python generators leave in tool schemas. */
const TYPES = new Map([
  ...['null', 'boolean', 'object', 'array', 'number', 'integer', 'string'].map((name) => [name, name] as const),
  ...Object.entries({ dict: 'object', list: 'array', tuple: 'array', float: 'number' }),
  ...Object.entries({ int: 'integer', str: 'string', bool: 'boolean' }),
]);

export type Node = Record<string, unknown>;

export interface Normalising {
  readonly assertsFormats: boolean;
  /** Every copied subschema. */
  readonly nodes: Node[];
}

const mapEntries = (map: Node, change: (key: string, value: unknown) => [string, unknown]) =>
  Object.fromEntries(Object.entries(map).map(([key, value]) => change(key, value)));

function keywordCopy(keyword: string, value: unknown, state: Normalising): unknown {
  if (DATA.has(keyword)) return value;
  if (Array.isArray(value)) return value.map((item) => normalise(item, state));
  if (!isRecord(value)) return value;
  if (keyword === 'patternProperties')
    return mapEntries(value, (key, item) => [unicodePattern(key), normalise(item, state)]);
  return MAPS.has(keyword) ? mapEntries(value, (key, item) => [key, normalise(item, state)]) : normalise(value, state);
}

/** Draft 4 and OpenAPI 3.0 make a bound exclusive with a flag beside it. */
function settleBound(node: Node, flag: string, bound: string): void {
  if (typeof node[flag] === 'boolean') node[flag] = node[flag] ? node[bound] : undefined;
}

function settleNullable(node: Node): void {
  if (Array.isArray(node.type)) node.type = [...node.type, 'null'];
  if (Array.isArray(node.enum)) node.enum = [...node.enum, null];
  const { $ref, allOf, anyOf, oneOf } = node;
  if (!($ref || allOf || anyOf || oneOf)) return;
  Object.assign(node, { $ref: undefined, allOf: undefined, oneOf: undefined });
  node.anyOf = [{ type: ['null'] }, { $ref, allOf, anyOf, oneOf }];
}

/** A copy in plain JSON Schema. The validator writes to the schemas it is given, so it never sees the caller's. */
export function normalise(schema: unknown, state: Normalising): unknown {
  if (!isRecord(schema)) return schema;
  const node: Node = Object.create(null);
  for (const [keyword, value] of Object.entries(schema)) {
    const isBlank = value === undefined || (value === null && keyword !== 'const');
    if (!isBlank && !DROPPED.has(keyword)) node[keyword] = keywordCopy(keyword, value, state);
  }
  if (node.type !== undefined && !isRecord(node.type)) {
    const types = [node.type].flat().map((name) => TYPES.get(String(name).toLowerCase()));
    node.type = types.includes(undefined) ? undefined : types;
  }
  if (typeof node.required === 'boolean') node.required = undefined;
  if (typeof node.pattern === 'string') node.pattern = unicodePattern(node.pattern);
  // `url` is no standard format, and the validator's pattern for it takes exponential time.
  if (node.format === 'url') node.format = 'uri';
  if (!state.assertsFormats) node.format = undefined;
  settleBound(node, 'exclusiveMinimum', 'minimum');
  settleBound(node, 'exclusiveMaximum', 'maximum');
  if (node.nullable === true) settleNullable(node);
  state.nodes.push(node);
  return node;
}
