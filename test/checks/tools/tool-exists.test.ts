import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { toolExists } from '../../../src/checks/tools/tool-exists.js';
import { calling, tool } from '../../support/conversation.js';

const call = (name) => ({ output: calling(name) });

testCheck(toolExists, {
  evidence: { tools: [tool('get_parcel'), tool('crm.find-lead')] },
  supported: [
    call('get_parcel'),
    call('crm.find-lead'),
    { ...call('ping'), evidence: { tools: { ping: { description: 'Pings.' } } } },
    { ...call('ping'), evidence: { tools: [{ name: 'ping', input_schema: {} }] } },
  ],
  unread: ['I could call `get_weather` if it existed.', { ...call('anything'), evidence: { tools: undefined } }],
  flagged: [
    { ...call('get_parcels'), suggestion: 'get_parcel' },
    { ...call('getParcel'), suggestion: 'get_parcel' },
    { ...call('functions.get_parcel'), suggestion: 'get_parcel' },
    { ...call('get_parcel<|channel|>commentary'), suggestion: 'get_parcel' },
    call('constructor'),
    { ...call('get_parcel'), evidence: { tools: [] } },
  ],
});

test('with no manifest the check is skipped, and the call does not pass for verified', async () => {
  const report = await verify(calling('launch'));
  expect(report.status).toBe('nothing-to-check');
  expect(report.coverage.skipped).toContainEqual({ check: 'tool-exists', why: 'no tools given' });
});
