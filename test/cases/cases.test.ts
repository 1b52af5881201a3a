import { run } from '../cli/run.js';

/** By file: the least recall and the most false alarms. Tighten them when a change improves on them. */
const FLOORS = {
  'bug-reports': ['97%', '0%'],
  scenarios: ['72%', '0.5%'],
  'probes-bug-reports': ['81%', '0%'],
  unseen: ['53%', '2%'],
  'probes-trial': ['76%', '1.5%'],
};

test.each(Object.entries(FLOORS))('claimlint eval holds the floors of %s', async (name, [recall, falseAlarms]) => {
  const floors = ['--min-recall', recall, '--max-false-alarms', falseAlarms];
  const { code, stderr } = await run(['eval', `test/cases/fixtures/${name}.jsonl`, '--no-repo', ...floors]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});
