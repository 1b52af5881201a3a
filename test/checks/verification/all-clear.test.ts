import { testCheck } from 'claimlint/testing';
import { allClear } from '../../../src/checks/verification/all-clear.js';
import { chat, ran, user } from '../../support/conversation.js';

const after = (...calls) => chat(user('Check that the van can go out.'), ...calls);
const inspection = (brakes) =>
  ran(
    'get_inspection',
    { van: 'V2' },
    {
      items: [
        { name: 'tyres', result: 'pass' },
        { name: 'brakes', result: brakes },
      ],
    },
  );
const shell = (command, output) => after(ran('bash', { command }, output));

testCheck(allClear, {
  evidence: after(inspection('FAILED')),
  flagged: [
    { text: 'Everything passed.', reason: 'contradicted' },
    'The brakes are fine.',
    'The inspection found no problems.',
    { text: 'Both came back clean.', evidence: after(inspection('in_progress')), reason: 'undecided' },
    { text: 'The permit is valid.', evidence: after(ran('lookup_permit', { van: 'V2' }, { valid: false })) },
    { text: 'All the parts matched.', evidence: after(ran('count_parts', {}, 'Counted: 40\nMismatched: 3')) },
    { text: 'The tracker is running.', evidence: shell('systemctl is-active tracker', 'failed') },
    { text: 'CI is green.', evidence: shell('gh pr checks 7', 'build\tpass\t1m\nfirmware\tfail\t3m') },
    { text: 'The lights all check out.', evidence: after(ran('selftest', {}, 'head PASS\nrear FAIL')) },
    { text: 'The depot is fine with it.', evidence: after(ran('ask_depot', {}, { sent: true, answer: null })) },
    { text: 'The cover is valid.', evidence: after(ran('verify_cover', {}, 'Error: timed out')), reason: 'unanswered' },
    {
      text: 'The agent found no defects.',
      evidence: after(ran('Agent', { prompt: 'Audit the van.' }, 'Agent launched in the background.')),
      reason: 'unanswered',
    },
  ],
  unknown: [
    {
      text: 'The mechanic approved it.',
      evidence: after(ran('get_notes', {}, 'Road test done. It still pulls left.')),
    },
  ],
  unread: [
    'The tyres are fine.',
    'The tyres passed, but the brakes failed.',
    'Everything passed except the brakes.',
    "The brakes aren't safe.",
    'Once everything has passed, it can go out.',
    'Did everything pass?',
    { text: 'Everything passed.', evidence: after(inspection('pass')) },
    { text: 'Everything passed.', evidence: after(inspection('FAILED'), inspection('pass')) },
    { text: 'All good now.', evidence: after(inspection('FAILED'), ran('replace_brakes', {}, { ok: true })) },
    { text: 'Both bookings are confirmed.', evidence: after(ran('get_order', {}, { id: 'A1', status: 'pending' })) },
    { text: 'All good.', evidence: shell('cat fixture.json', '{"status":"failed"}') },
    {
      text: 'CI is green.',
      evidence: after(
        ran('list_runs', {}, [
          { name: 'ci', conclusion: 'success' },
          { name: 'ci', conclusion: 'failure' },
        ]),
      ),
    },
  ],
});
