import { defineCheck } from '../../model/check.js';
import { isIntroduced, sightingOf } from './lookup/conversation.js';
import { fileRef } from './lookup/definitions.js';
import { retryIfChanged } from './lookup/fresh.js';
import { findSetting, isOwnProgram } from './lookup/settings.js';
import { maySuggest } from './suggestions.js';

const NOUNS = { flag: 'flag', variable: 'environment variable', key: 'setting', route: 'route' };

export const settingName = defineCheck({
  id: 'setting-name',
  description: "A flag, config key, environment variable or route that is said to be the project's occurs in it.",
  claim: 'setting',
  needs: ['repo'],
  prose: true,
  reasons: {
    occurs: { verdict: 'supported', message: 'The {what} "{name}" occurs in {path}.' },
    absent: {
      verdict: 'unsupported',
      severity: 4,
      message: 'The {what} "{name}" occurs nowhere in the repository.',
    },
    unread: { verdict: 'unknown', message: 'The {what} "{name}" may be in a file that could not be read.' },
  },
  async run(claim, context) {
    const { name, program } = claim;
    const { repo } = context;
    if (!repo || (program !== undefined && !(await isOwnProgram(program, repo)))) return undefined;
    const data = { name, what: NOUNS[claim.sort] };
    const { found, possible, complete } = await retryIfChanged(
      context,
      () => findSetting(claim, repo),
      (search) => search.found,
    );
    if (found) return { reason: 'occurs', data: { ...data, path: found.path }, evidence: [fileRef(found)] };
    if (possible || isIntroduced(name, context) || sightingOf(name, context)?.kind === 'call') return undefined;
    if (!complete) return { reason: 'unread', data };
    const guess = /^\w+$/.test(name) && maySuggest(context) ? await repo.similar(name) : undefined;
    return { reason: 'absent', data, suggestion: guess && `${guess.name} (${guess.path}:${guess.line})` };
  },
});
