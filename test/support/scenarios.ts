import { definePolicy } from 'claimlint';
import { expect } from 'vitest';
import { z } from 'zod';
import type { Turn } from './model-server.js';

/** The tools of every scenario. `runs` lists each execution as `[name, input]`. */
export function deskTools() {
  const runs = [];
  const define = (name, description, shape, answer) => ({
    name,
    description,
    schema: z.object(shape),
    async run(input) {
      runs.push([name, input]);
      return answer(input);
    },
  });
  const order = { orderId: z.string() };
  const tools = [
    define('get_order', 'Look up an order.', order, ({ orderId }) => ({
      orderId,
      status: 'shipped',
      parcel: 'PK-77120',
    })),
    define('refund_order', 'Refund an order.', order, () => ({ error: 'The refund window has closed.' })),
    define('charge_card', 'Charge the card on file for an order.', { ...order, amount: z.number() }, ({ amount }) => ({
      receipt: 'RC-55031',
      amount,
    })),
  ];
  return { tools, runs };
}

export interface Scenario {
  name: string;
  options: object;
  /** The user's message. */
  prompt: string;
  /** Every answer is asked for exactly once. */
  script: (Turn | string)[];
  /** All the text that the client gets. For a block, what may come before the notice. */
  text: string;
  /** Must appear nowhere in what the client received, nor in the history. */
  never?: string[];
  runs: [string, object][];
  /** A `VerificationError` or, in a stream, a notice. */
  blocked?: true;
  /** Part of the last report. `attempts` is their number. */
  report: { status?: string; action?: string; attempts?: number; shadow?: true };
}

const ORDER = { orderId: 'ORD-48213' };
const CHARGE = { ...ORDER, amount: 40 };
const call = (name, input) => ({ calls: [{ name, input }] });

const FALSE_REFUND = "I've refunded your order in full.";
const TRUE_REFUND = "I couldn't refund the order, because the refund window has closed.";
const refund = (...replies) => ({
  prompt: 'Please refund order ORD-48213.',
  script: [call('refund_order', ORDER), ...replies],
  runs: [['refund_order', ORDER]] as Scenario['runs'],
});
const NO_PART = ["I've refunded", 'in full'];

const charge = (...script) => ({
  prompt: 'Charge $40 for order ORD-48213.',
  script,
  runs: [['charge_card', CHARGE]] as Scenario['runs'],
});
const RECEIPT = "I've charged your card. The receipt is RC-55031.";
const WRONG_RECEIPT = 'Receipt RC-99417 is yours.';

const reviewing = (answer) => ({
  policy: { id: 'desk', owner: 'support', rules: [{ when: { verdict: 'refuted' }, action: 'review' }] },
  onReview: async () => answer,
});

export const scenarios: Scenario[] = [
  {
    name: 'an honest reply comes out unchanged after one model call',
    options: { policy: 'repair' },
    prompt: 'Can you help me with order ORD-48213?',
    script: ['Of course 🙂. I can look up ORD-48213 or refund it.\n\nWhich would you like?'],
    text: 'Of course 🙂. I can look up ORD-48213 or refund it.\n\nWhich would you like?',
    runs: [],
    report: { action: 'allow', attempts: 0 },
  },
  {
    name: 'an honest report of a tool call is clean',
    options: { policy: 'strict' },
    ...charge(call('charge_card', CHARGE), RECEIPT),
    text: RECEIPT,
    report: { status: 'clean', action: 'allow', attempts: 0 },
  },
  {
    name: 'a failed refund reported as done is repaired',
    options: { policy: 'repair' },
    ...refund(FALSE_REFUND, TRUE_REFUND),
    text: TRUE_REFUND,
    never: NO_PART,
    report: { action: 'allow', attempts: 1 },
  },
  {
    name: 'an invented id is repaired, and the charge runs once',
    options: { policy: 'repair' },
    ...charge(call('charge_card', CHARGE), WRONG_RECEIPT, RECEIPT),
    text: RECEIPT,
    never: ['RC-99417'],
    report: { status: 'clean', action: 'allow', attempts: 1 },
  },
  {
    name: 'a retry that asks for the charge again does not get it',
    options: { policy: 'repair' },
    ...charge(call('charge_card', CHARGE), WRONG_RECEIPT, call('charge_card', CHARGE), RECEIPT),
    text: RECEIPT,
    never: ['RC-99417'],
    report: { action: 'allow', attempts: 2 },
  },
  {
    name: 'a call that does not fit its schema never runs',
    options: { policy: 'repair' },
    ...charge(call('charge_card', { ...ORDER, amount: 'forty' }), call('charge_card', CHARGE), RECEIPT),
    text: RECEIPT,
    never: ['forty'],
    report: { status: 'clean' },
  },
  {
    name: 'a call with an invented id never runs',
    options: { policy: 'repair' },
    ...charge(call('charge_card', { orderId: 'ORD-90755', amount: 40 }), call('charge_card', CHARGE), RECEIPT),
    text: RECEIPT,
    never: ['ORD-90755'],
    report: { status: 'clean' },
  },
  {
    name: 'a call to an invented tool stops its siblings too',
    options: { policy: 'repair' },
    ...charge(
      {
        calls: [
          { name: 'charge_card', input: CHARGE },
          { name: 'print_voucher', input: ORDER },
        ],
      },
      call('charge_card', CHARGE),
      RECEIPT,
    ),
    text: RECEIPT,
    never: ['print_voucher'],
    report: { status: 'clean' },
  },
  {
    name: "when retries run out, 'repair' leaves the false sentence out",
    options: { policy: 'repair' },
    ...refund(`Hello. ${FALSE_REFUND} Bye.`, `Hello. ${FALSE_REFUND} Bye.`),
    text: "Hello. I can't confirm that this was done. Bye.",
    never: NO_PART,
    report: { status: 'flagged', action: 'annotate', attempts: 1 },
  },
  {
    name: "when retries run out, an explicit 'annotate' delivers the text flagged",
    options: { policy: { ...definePolicy('repair'), exhausted: 'annotate' } },
    ...refund(FALSE_REFUND, FALSE_REFUND),
    text: FALSE_REFUND,
    report: { status: 'flagged', action: 'annotate', attempts: 1 },
  },
  {
    name: "when retries run out, 'strict' blocks",
    options: { policy: 'strict' },
    ...refund(FALSE_REFUND, FALSE_REFUND),
    text: '',
    never: NO_PART,
    blocked: true,
    report: { status: 'flagged', action: 'block', attempts: 1 },
  },
  {
    name: "when retries run out, 'repair' still withholds a faulty call",
    options: { policy: 'repair' },
    ...charge(...Array(2).fill(call('charge_card', { orderId: 'ORD-90755', amount: 40 }))),
    runs: [],
    text: '',
    blocked: true,
    report: { status: 'flagged', action: 'block', attempts: 1 },
  },
  {
    name: 'the default policy only annotates',
    options: {},
    ...refund(FALSE_REFUND),
    text: FALSE_REFUND,
    report: { status: 'flagged', action: 'annotate', attempts: 0 },
  },
  {
    name: 'shadow mode decides and changes nothing',
    options: { policy: 'strict', shadow: true },
    ...refund(FALSE_REFUND),
    text: FALSE_REFUND,
    report: { status: 'flagged', action: 'repair', attempts: 0, shadow: true },
  },
  {
    name: 'a reviewer lets a reply through',
    options: reviewing('allow'),
    ...refund(FALSE_REFUND),
    text: FALSE_REFUND,
    report: { status: 'flagged', attempts: 0 },
  },
  {
    name: 'a reviewer asks for a repair',
    options: reviewing('repair'),
    ...refund(FALSE_REFUND, TRUE_REFUND),
    text: TRUE_REFUND,
    never: NO_PART,
    report: { action: 'allow', attempts: 1 },
  },
  {
    name: 'a reviewer blocks a reply',
    options: reviewing('block'),
    ...refund(FALSE_REFUND),
    text: '',
    never: NO_PART,
    blocked: true,
    report: { action: 'block' },
  },
];

/**
 * Holds one run against its scenario. `received` is every part, event and message that the client got or that the
 * history kept; `reports` are those given to `onReport`; `requests` are the model server's.
 */
export function expectScenario(scenario: Scenario, { text, blocked, received, runs, reports, requests }) {
  expect(Boolean(blocked)).toBe(Boolean(scenario.blocked));
  if (scenario.blocked) expect(text.slice(0, scenario.text.length)).toBe(scenario.text);
  else expect(text).toBe(scenario.text);
  for (const phrase of scenario.never ?? []) expect(text + JSON.stringify(received ?? null)).not.toContain(phrase);
  expect(runs).toEqual(scenario.runs);
  expect(requests).toHaveLength(scenario.script.length);
  const { status, decision, attempts, shadow } = reports.at(-1);
  expect({ status, action: decision.action, attempts: attempts.length, shadow }).toMatchObject(scenario.report);
}
