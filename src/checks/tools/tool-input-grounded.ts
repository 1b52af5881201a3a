import { pointerOf } from '../../data/schema/fault.js';
import { type Context, defineCheck, type Outcome } from '../../model/check.js';
import { pointerAt } from '../../text/claim.js';
import { nearest } from '../../text/nearest.js';
import { registriesOf, registryFor } from '../values/lookup/registries.js';
import { stringsOf } from '../values/lookup/strings.js';
import { offersAsExample, type Reference, readReferences } from './read/arguments.js';
import { contradictedAmount } from './requested-amount.js';
import { schemaText } from './schema-text.js';

const reasons = {
  supplied: { verdict: 'supported', message: '"{value}" for {key} occurs in the evidence.' },
  placeholder: { verdict: 'refuted', severity: 5, message: '"{value}" for {key} is a placeholder, not a real value.' },
  'schema-example': {
    verdict: 'unsupported',
    absence: true,
    severity: 5,
    message:
      '"{value}" for {key} is only the example in the tool\'s definition. Look the real value up, or ask for it.',
  },
  invented: {
    verdict: 'unsupported',
    absence: true,
    severity: 5,
    message: 'No message or tool result supplied "{value}" for {key}. Look the real value up, or ask for it.',
  },
  unregistered: {
    verdict: 'refuted',
    severity: 5,
    message: '"{value}" for {key} is not in the registry "{registry}".',
  },
  'other-amount': {
    verdict: 'refuted',
    severity: 5,
    message: 'The user asked for {asked}, and the call gives {value} for {key}.',
  },
} as const;

const DATED_ID = /^(.{6,200})[_:@/-]20\d\d-?[01]\d-?[0-3]\d(?:T[\d:]{4,8}Z?)?$/;

function judge({ key, value, role }: Reference, tool: string, context: Context): Outcome<typeof reasons> | undefined {
  const data = { key, value };
  const strings = context.fromEvidence(stringsOf);
  const found = strings.find(value);
  const holder = context.fromEvidence(registriesOf).find((registry) => registry.has(value));
  if (holder) return { reason: 'supplied', data, evidence: [{ kind: 'registry', id: holder.name }] };
  const registry = registryFor(key, value, context);
  if (registry && found?.kind !== 'call') {
    const evidence = [{ kind: 'registry', id: registry.name }] as const;
    const suggestion = nearest(value, registry.values);
    return { reason: 'unregistered', data: { ...data, registry: registry.name }, evidence, suggestion };
  }
  // A placeholder such as "unknown" is an ordinary word, which may occur anywhere by chance.
  if (found && role === 'placeholder') return undefined;
  if (found) return { reason: 'supplied', data, evidence: [found] };

  const { choices, examples, descriptions } = schemaText(context.tools.get(tool));
  const evidence = [{ kind: 'tool', id: tool }] as const;
  if (choices.has(value)) return { reason: 'supplied', data, evidence };
  if (role === 'placeholder') return { reason: 'placeholder', data };
  if (!context.has('log') || strings.acceptedBy(value)) return undefined;
  if (role === 'likeness' && strings.relativesOf(value).length === 0) return undefined;
  const mentions = descriptions.filter((text) => text.includes(value));
  if (examples.has(value) || (value.length > 2 && mentions.some((text) => offersAsExample(text, value))))
    return { reason: 'schema-example', data, evidence };
  // Small numbers are as often positions, defaults or words spelt out as they are ids.
  if (mentions.length > 0 || /^-?\d{1,2}$/.test(value)) return undefined;
  if (strings.findSpelling(value) || strings.completes(value)) return undefined;
  // Some ids are built by rule, as one occurrence of an event is from the event's id and a date.
  const base = DATED_ID.exec(value)?.[1];
  if (base && strings.find(base)) return undefined;
  return { reason: 'invented', data, suggestion: strings.nearestTo(value) };
}

export const toolInputGrounded = defineCheck({
  id: 'tool-input-grounded',
  description: "An id, address or amount in a call's arguments is the one that the user or an earlier result gave.",
  claim: 'tool-call',
  mayBeAttached: true,
  reasons,
  run({ call, at }, context) {
    const claimOn = (text: string, pointer: string) => ({ text, at: pointerAt(`${at.pointer}/input${pointer}`) });
    const outcomes = readReferences(call).flatMap((reference): Outcome<typeof reasons> | [] => {
      const outcome = judge(reference, call.name, context);
      return outcome ? { claim: claimOn(reference.value, reference.pointer), ...outcome } : [];
    });
    const amount = contradictedAmount(call, context);
    if (!amount) return outcomes;
    const claim = claimOn(amount.value, pointerOf([amount.key]));
    return [...outcomes, { reason: 'other-amount', claim, data: amount, rule: amount.rule }];
  },
});
