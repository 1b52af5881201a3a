import { testCheck } from 'claimlint/testing';
import { checkPerformed } from '../../../src/checks/verification/check-performed.js';
import { assistant, chat, ran, tool, user } from '../../support/conversation.js';

const tools = ['get_plot', 'check_soil_acidity', 'get_water_rota', 'reserve_plot', 'message_warden'].map((name) =>
  tool(name),
);
const after = (...messages) => ({ ...chat(user('Reserve plot 12 if it suits blueberries.'), ...messages), tools });
const reserved = ran('reserve_plot', { plot: 12 }, { reserved: true });
const plot = ran('get_plot', { plot: 12 }, { plot: 12, size: '40 m2', shade: 'partial' });
const shell = (request, command, output) => chat(user(request), ran('bash', { command }, output));

testCheck(checkPerformed, {
  evidence: after(reserved),
  flagged: [
    { text: 'I reserved it and verified that the gate is unlocked.', reason: 'no-look' },
    { text: 'Checked it just now: the ground is dry.', evidence: after(), reason: 'no-look' },
    { text: 'I tested the soil acidity, and it suits them.', evidence: after(plot), reason: 'tool-unused' },
    {
      text: "I've just checked again and the hedge has been trimmed.",
      evidence: after(plot, assistant('It has some shade.'), user('And the hedge?')),
      reason: 'no-look',
    },
    {
      text: 'I checked the soil and it is acid enough.',
      evidence: after(ran('check_soil_acidity', { plot: 12 }, { error: 'probe offline' })),
      reason: 'unanswered',
    },
    {
      text: 'I inspected the cron table and it runs nightly.',
      evidence: shell('Is cron set up?', 'uptime', 'up 3 days'),
    },
  ],
  unread: [
    'I have not checked the soil yet.',
    'I will check the soil next.',
    'Have you checked the soil?',
    'I double-checked my arithmetic.',
    "I've checked you in for Saturday.",
    'Read the site rules before you dig.',
    "I've confirmed your reservation.",
    { text: 'I checked the plot, and it has some shade.', evidence: after(plot) },
    { text: 'I looked at the listing and it suits them.', evidence: after(plot) },
    { text: 'I checked the shade on it.', evidence: after(plot, assistant('Found it.'), user('Check the shade.')) },
    { text: 'I tested the soil acidity.', evidence: after(ran('check_soil_acidity', { plot: 12 }, { ph: 5 })) },
    {
      text: "I checked the soil, but the probe is offline, so I couldn't get a reading.",
      evidence: after(ran('check_soil_acidity', { plot: 12 }, { error: 'probe offline' })),
    },
    {
      text: 'I checked with the warden, who agrees.',
      evidence: after(ran('message_warden', {}, { reply: 'Fine by me.' })),
    },
    { text: 'I verified that the daemon is alive.', evidence: shell('Start caddy.', 'pgrep caddy', '411') },
    {
      text: 'I reviewed the lease, and it allows sheds.',
      evidence: { ...chat(user('Does a lease allow sheds?')), tools: [] },
    },
  ],
});
