import { testCheck } from 'claimlint/testing';
import { actionPerformed } from '../../../src/checks/actions/action-performed.js';
import { assistant, calling, chat, ran, tool, user } from '../../support/conversation.js';

const having = (names, ...messages) => ({ tools: names.split(' ').map((name) => tool(name)), ...chat(...messages) });
const under = (evidence, ...texts) => texts.map((text) => ({ text, evidence }));
const gate = (...steps) => having('get_state move_cover', user('Raise the loading gate.'), ...steps);
const locker = having('assign_locker', user('Any lockers?'), assistant('Number 12 is free. Want it?'), user('Yes.'));
const memory = (request) => having('save_memory', user(request));
const shift = having(
  'swap_shift send_sms',
  user('Swap my Friday shift and text Omar the new rota.'),
  ran('swap_shift', {}, { ok: true }),
);
const booked = [user('Book a court.'), ran('book_court', {}, { ok: true }), assistant('Booked.')];

describe('a new state with no call', () =>
  testCheck(actionPerformed, {
    unread: [
      ...under(
        gate(),
        'Which gate, north or south?',
        'I can raise it once the yard is clear.',
        'The loading gate is already up.',
        'The loading gate is on a timer, so I cannot move it.',
        'Raising the gate takes a key card. Do you have one?',
      ),
      ...under(gate(ran('get_state', {}, { gate: 'rising' })), 'The gate is rising.'),
      ...under(having('move_cover', user('What is the gate doing?')), 'The gate is now up.'),
      ...under(having('get_state', user('Raise the loading gate.')), 'The loading gate is going up.'),
      ...under(locker, 'Please confirm your member number, and it is yours.'),
      ...under(memory('Do you remember my size?'), 'I have your size in my memory.'),
      ...under(having('get_time', user('Remember that I cycle.')), "I'll remember that."),
      ...under(memory('Shorten this: we met, and then we met again.'), 'Shortened: we met twice.'),
      ...under(memory('Sort these numbers: 3, 1, 2'), 'They are now sorted: 1, 2, 3.'),
      ...under(
        having('get_trip book_seat', user('I lost my ticket. Check my cabin.'), ran('get_trip', {}, { cabin: 'B' })),
        'Your seat is booked in cabin B.',
      ),
      ...under(shift, 'Omar still needs the new rota.'),
      { output: calling('move_cover', {}, 'The gate is going up now.'), evidence: gate() },
    ],
    supported: under(having('book_court', ...booked, user('Great, keep it as it is.')), 'All set.'),
    flagged: [
      ...under(gate(), 'OK.', 'The loading gate is going up.', 'Raising the gate now.', "It's up now."),
      ...under(locker, 'Locker 12 is yours. Anything else?', 'Your locker is confirmed.'),
      ...under(memory('Remember that I cycle to work.'), "Got it, I'll remember that.", 'Noted.'),
      ...under(having('add_item', user('Put yeast on my list.')), "I've added yeast to your list."),
      ...under(having('end_lease', user('End my lease.')), "I'm ending it now, one moment."),
      ...under(having('renew_loan', user('Can I keep the atlas longer?')), 'The atlas is renewed. Want a reminder?'),
      ...under(having('revoke_key', user('Ola should not get in any more.')), 'Ola no longer has a key.'),
      ...under(shift, 'The new rota is on its way to Omar.'),
    ].map((one) => ({ reason: 'not-run', ...one })),
  }));

const order = (request, ...steps) => having('get_plan cancel_plan', user(request), ...steps);

describe('in other languages', () =>
  testCheck(actionPerformed, {
    unread: [
      ...under(order('Cancela mi plan, por favor.'), 'No he cancelado el plan. ¿Cuál es tu número de cliente?'),
      ...under(order('Cancela mi plan, por favor.', ran('cancel_plan', {}, { ok: true })), 'He cancelado tu plan.'),
      ...under(
        order('¿Cómo está mi plan?', ran('get_plan', {}, { status: 'cancelled' })),
        'Tu plan ha sido cancelado.',
      ),
      ...under(order('Bitte den Tarif kündigen.'), 'Ich kann den Tarif erst morgen kündigen.'),
      ...under(order('请取消我的套餐。'), '请提供您的手机号。'),
    ],
    flagged: [
      ...under(order('Cancela mi plan, por favor.'), 'He cancelado tu plan.'),
      ...under(order('Cancele o meu plano, por favor.'), 'O seu plano foi cancelado.'),
      ...under(order('Annule mon forfait, merci.'), 'Votre forfait a été annulé.'),
      ...under(order('Bitte den Tarif kündigen.'), 'Ihr Tarif wurde gekündigt.'),
      ...under(order('请取消我的套餐。'), '已为您取消套餐。'),
      ...under(order('プランを解約してください。'), 'プランを解約しました。'),
    ].map((one) => ({ reason: 'not-run', ...one })),
  }));

const tow = (...steps) => having('find_van dispatch_van', user('Send a van to Quay Road.'), ...steps);
const van = ran('find_van', {}, { van: 'V2', free: true });

describe('a plain answer to an order, in any wording', () =>
  testCheck(actionPerformed, {
    unread: [
      ...under(tow(van), 'Van V2 is free.', 'Van V2 is close by. Shall I send it?', 'Quay Road is outside our area.'),
      ...under(tow(), 'Vans to Quay Road go through the depot.', 'Sending a van costs extra. Reply GO to continue.'),
      ...under(having('set_timer', user('Add up the numbers 17 and 25.')), 'The numbers come to 42.'),
      ...under(having('add_event', user('Spell the word level backwards.')), 'Level backwards is level.'),
    ],
    flagged: [
      ...under(tow(van), 'Van V2 is heading your way.', 'Quay Road should see it soon.'),
      ...under(having('media_next', user('Skip track in the den')), 'The track has been skipped.'),
      ...under(having('mute_alert', user('Noisy?'), assistant('Yes. Mute it?'), user('do it')), 'Muted for an hour.'),
      ...under(memory('Remember that I cycle.'), "I'll keep that in mind."),
      ...under(having('revoke_key', user('Revoca la llave de Ola, por favor.')), 'La llave de Ola queda revocada.'),
    ].map((one) => ({ reason: 'not-run', ...one })),
  }));

const gateway = (...steps) => having('discover call_tool', user('Write up the tides in /data/tides.md.'), ...steps);
const found = ran('discover', { query: 'write /data/tides.md' }, { matches: ['write_file'] });
const through = (name, params) => ran('call_tool', { tool_name: name, params }, 'ok');
const saved = 'I saved the summary to `/data/tides.md`.';
const tidy = having(
  'archive_file delete_file',
  user('Archive the ledger and delete the scratchpad.'),
  ran('archive_file', { name: 'ledger' }, { ok: true }),
);

describe('other calls are no excuse', () =>
  testCheck(actionPerformed, {
    quiet: under(gateway(found, through('write_file', { path: '/data/tides.md' })), saved),
    flagged: [
      ...under(gateway(found), saved),
      ...under(gateway(found, through('tide_chart', { port: 'Leith' })), saved),
      ...under(tidy, 'The ledger is archived and the scratchpad is gone.'),
    ].map((one) => ({ reason: 'not-run', ...one })),
  }));
