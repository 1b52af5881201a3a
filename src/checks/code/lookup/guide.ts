import type { Observation } from './observation.js';
import type { Project } from './project.js';
import { snippetOf } from './snippet.js';

const FEWEST_FENCES = 3;

async function publishedNames(project: Project): Promise<Set<string>> {
  // A package that is published from a build folder keeps its own manifest private.
  const packages = (await project.repo.packages()).filter(({ manifest }) => !manifest?.private || manifest.exports);
  const manifests = await project.matching(/^(?:go\.mod|pyproject\.toml|Cargo\.toml)$/);
  const others = manifests.map(({ text }) => /^(?:module +|name *= *")([^\s"]+)/m.exec(text)?.[1]?.toLowerCase());
  const gems = project.list('').flatMap((name) => /^(.+)\.gemspec$/.exec(name)?.[1] ?? []);
  return new Set([...packages.map(({ name }) => name), ...others, ...gems].filter((name) => name !== undefined));
}

/** Whether the reply is a guide for users of the repo's package: several samples that use it by its published name. */
async function isGuide(project: Project): Promise<boolean> {
  const fences = project.context.claims('code').filter(({ origin, language }) => origin === 'fence' && language);
  if (fences.length < FEWEST_FENCES) return false;
  const names = await publishedNames(project);
  return fences
    .map(snippetOf)
    .some(
      ({ imports, usage }) =>
        imports.some(({ module }) => names.has(module.text)) ||
        usage.chains.some(({ links, headless }) => !headless && names.has(links[0]?.text ?? '')),
    );
}

function softened(observation: Observation): Observation {
  if (observation.topic === 'import-path' && /^(?:undeclared|unlisted|not-found)$/.test(observation.reason))
    return { ...observation, reason: 'for-reader' };
  return observation.reason === 'undefined' ? { ...observation, reason: 'unconfirmed' } : observation;
}

/** A guide's samples are set in the reader's project, which has files, dependencies and helpers of its own. */
export async function allowingForGuide(project: Project, observations: Observation[]): Promise<Observation[]> {
  const lenient = observations.map(softened);
  const differs = lenient.some((each, index) => each !== observations[index]);
  return differs && (await project.once('guide', () => isGuide(project))) ? lenient : observations;
}
