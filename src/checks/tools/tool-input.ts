import { type Fault, fieldName, pointerOf, type Validation } from '../../data/schema/fault.js';
import { faultDetails, MOST_FAULTS, SCHEMA_REASONS } from '../../data/schema/reasons.js';
import { undeclaredKeys, validateValue } from '../../data/schema/validate.js';
import { defineCheck, type Outcome, type Outcomes } from '../../model/check.js';
import { pointerAt } from '../../text/claim.js';
import { scanJson } from '../../text/json-syntax.js';

const reasons = {
  valid: { verdict: 'supported', message: "The arguments fit the tool's schema." },
  syntax: { verdict: 'refuted', message: 'The arguments are not valid JSON, from character {offset}: {rest}' },
  truncated: { verdict: 'refuted', message: 'The arguments are cut off before their JSON ends.' },
  undeclared: {
    verdict: 'unsupported',
    severity: 4,
    message: 'The tool does not declare {field}, so it would be ignored or rejected.',
  },
  ...SCHEMA_REASONS,
} as const;

function unreadable(written: string): Outcome<typeof reasons> {
  const { end, fault } = scanJson(written);
  if (fault === 'truncated') return { reason: 'truncated' };
  return { reason: 'syntax', data: { offset: end + 1, rest: written.slice(end, end + 40) } };
}

export const toolInput = defineCheck({
  id: 'tool-input',
  description: "A call's arguments are whole JSON, fit the tool's schema, and are all declared by it.",
  claim: 'tool-call',
  reasons,
  run({ call, at }, { tools, schemas }) {
    const place = (path: Fault['path']) => ({
      text: fieldName(path) || call.name,
      at: pointerAt(`${at.pointer}/input${pointerOf(path)}`),
    });
    if (call.unparsed !== undefined) return { ...unreadable(call.unparsed), claim: place([]) };
    const schema = tools.get(call.name)?.input;
    if (schema === undefined) return undefined;

    const evidence = [{ kind: 'tool', id: call.name }] as const;
    const outcomeOf = (fault: Fault, reason: Fault['kind'] | 'undeclared') => ({
      reason,
      evidence,
      claim: place(fault.path),
      ...faultDetails(fault, call.input, 'The input'),
    });
    const judge = (validation: Validation): Outcomes<typeof reasons> => {
      if ('unchecked' in validation) return { reason: 'unchecked', data: { cause: validation.unchecked } };
      const faults = validation.faults.slice(0, MOST_FAULTS);
      const reported = new Set(faults.map(({ path }) => pointerOf(path)));
      const undeclared = undeclaredKeys(call.input, schema, schemas).filter(
        ({ path }) => !reported.has(pointerOf(path)),
      );
      const outcomes = [
        ...faults.map((fault) => outcomeOf(fault, fault.kind)),
        ...undeclared.slice(0, MOST_FAULTS - faults.length).map((fault) => outcomeOf(fault, 'undeclared')),
      ];
      return outcomes.length ? outcomes : { reason: 'valid', evidence };
    };
    const validation = validateValue(call.input, schema, schemas);
    return validation instanceof Promise ? validation.then(judge) : judge(validation);
  },
});
