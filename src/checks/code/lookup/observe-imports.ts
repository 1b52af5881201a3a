import type { Import } from '../read/import.js';
import { moduleMember, titleOf } from './module-member.js';
import type { Observation } from './observation.js';
import type { Scope } from './scope.js';

export async function observeImport(scope: Scope, statement: Import): Promise<Observation[]> {
  const resolution = await scope.resolve(statement, statement.module.text);
  if (resolution.kind === 'none') return [];
  const path = { topic: 'import-path', name: statement.module } as const;
  if (!('ref' in resolution))
    return [
      { ...path, reason: resolution.kind, suggestion: 'suggestion' in resolution ? resolution.suggestion : undefined },
    ];
  const observations: Observation[] = [{ ...path, reason: 'resolved', evidence: [resolution.ref] }];
  for (const name of statement.names.filter(({ text }) => text !== 'default')) {
    const topic = 'import-name';
    if (resolution.kind === 'known') {
      observations.push({ topic, name, reason: 'unlistable', data: { module: statement.module.text } });
      continue;
    }
    const member = await moduleMember(scope, resolution.module, name.text);
    if (!member) continue;
    const data = { module: titleOf(resolution.module) };
    if (member.reason === 'found')
      observations.push({ topic, name, data, reason: 'exported', evidence: member.evidence });
    else if (statement.optional && scope.family === 'python' && resolution.module.library) continue;
    else observations.push({ topic, name, data: { ...data, offered: member.offered ?? '' }, ...member });
  }
  return observations;
}
