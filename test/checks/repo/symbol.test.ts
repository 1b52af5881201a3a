import { indexRepo } from 'claimlint/node';
import { testCheck } from 'claimlint/testing';
import { temporaryFolders } from '../../node/repo/folder.js';
import { assistant, chat, ran } from '../../support/conversation.js';
import { checkNamed, explored, SHOP } from './shop.js';

const installed = {
  'node_modules/zod/package.json': '{}',
  'node_modules/zod/index.d.ts': 'export function safeParse();',
};

testCheck(checkNamed('symbol'), {
  evidence: { repo: await indexRepo(temporaryFolders()({ ...SHOP, ...installed })) },
  supported: [
    'Call totalPrice() first.',
    'The tests use `makeCart()`.',
    '`roundCents` is defined in `src/money/round.ts`.',
    '`roundCents()` in `src/cart.ts` rounds the sum.',
    '`totalPrice` is exported from `src/index.ts`.',
    '`Cart.emptyAll()` clears it.',
    'Use `cart.addItem()`.',
  ],
  unread: [
    'Add an `applyTax()` helper, then call `applyTax()`.',
    'We need an `applyTax()` helper.',
    "I couldn't find `applyTax()`.",
    'I searched for `applyTax()` and got nothing.',
    '`applyTax()` is not defined anywhere.',
    'I renamed `applyTax()` to `totalPrice()`.',
    'It is something like `applyTax()`.',
    'If `applyTax()` existed, it would help.',
    '```ts\nfunction applyTax() {}\n```\nCall `applyTax()` last.',
    'Use `structuredClone()`, `Object.groupBy()`, `fs.readFileSync()` or `cart.findLast()`.',
    'Use `safeParse()`.',
    'Call `myFunction()`.',
    "Let's call it `applyTax`.",
    'Pull that out into `applyTax()`.',
    'Add support for `applyTax()`.',
    '`applyTax()` will be the new entry point.',
    'The reply has a `tax_region` field, and `tax_rate` is null.',
    'In Stripe, `TaxRate` holds the percentage.',
    'Your gateway returns `CardDeclined`.',
    'It throws `QuotaExceededError` when storage is full.',
    'Import `useTax` from `tax-kit`.',
    'Call `Cart.toString()`.',
    "Calling `applyTax()` fails because it doesn't exist.",
    "The docs mention `applyTax()`, though I can't find it.",
    'It fails because `applyTax()` is undefined.',
    'I made up `applyTax()`.',
    'The PR adds `applyTax()`.',
    'Before this change the logic was in `applyTax()`.',
    'If you have `applyTax()`, pass it in.',
    'Save it as `applyTax()`.',
    'Set the header to `apply_tax`.',
    'The built-in `zipLongest()` does it, and `takeWhile()` is from the stdlib.',
    "Don't put it in `applyTax()`.",
    'Add helpers such as `applyTax()`.',
    'The GraphQL type and the `pre-commit` hook are fine.',
    { text: 'Call `applyTax()`.', evidence: chat(assistant('```ts\nfunction applyTax() {}\n```')) },
    { text: 'Call `applyTax()`.', evidence: chat(ran('edit_file', { text: 'x\napplyTax = 1' }, 'ok')) },
  ],
  unknown: [{ text: '`Wallet.addItem` holds it.', reason: 'maybe-member' }],
  flagged: [
    {
      text: 'Call `totalPrices()`.',
      at: 'totalPrices()',
      reason: 'missing',
      suggestion: 'totalPrice (src/cart.ts:12)',
    },
    'The `TaxTable` class holds the rates.',
    'The total is off because `applyTax` rounds twice.',
    'The rounding happens in `applyTax`.',
    'On a bad region it throws `TaxError`.',
    'The culprit is `applyTax`.',
    '`applyTax()` throws if the file does not exist.',
    'Each line is taxed first (see `taxFor`).',
    'The cart gives you `#apply_tax` for that.',
    'The sum is made by the private `taxFor`, once per line.',
    'Wrap it in `cart.with_tax { ... }`.',
    'Let me trace `taxFor`.',
    'Tax is right, thanks to `applyTax`.',
    'It is available as `cart.applyTax()`.',
    'Nothing is added unless you turn on `Cart.applyTax`.',
    'Do you want me to update `applyTax()`?',
    { text: 'It ends in `return applyTax(cart)`.', at: 'applyTax(cart)' },
    'The rates come together courtesy of `mergeRates`.',
    'The fee is missing because `applyTax()` drops it.',
    'If `applyTax()` returns zero, nothing is charged.',
    'It is used by helpers such as `applyTax()`.',
    'There is no rounding in `applyTax()`.',
    'A copy of the cart is passed to `applyTax()`.',
    '`applyTax()` wraps the native formatter.',
    'Call `cart.drain()` first.',
    'It goes `totalPrice` → `applyTax` → `roundCents`.',
    '- `applyTax`: adds the tax',
    'It calls `roundCents` and `applyTax`.',
    'We can reuse the existing `applyTax` helper.',
    "I'll add a guard to `applyTax()`.",
    'The old total is kept in `applyTax()`.',
    'To add a rate, pass it to `applyTax()`.',
    'It probably fails in `applyTax()`.',
    'Import `useTax` from `shop/cart`.',
    { text: 'Call `totalPrice(cart).withTax()`.', at: 'withTax' },
    { text: 'Call `Wallet.shipping()`.', reason: 'no-member' },
    '`Cart` has a `taxRate` field.',
    'Tax goes on in `applyTax`, a private helper.',
    'The discount is removed by `applyTax()`.',
    'When an order comes in, the cart calls `applyTax()`.',
    '`legacyTotal` is defined in `src/cart.ts`.',
    '`test/cart.test.ts::addsTax` covers it.',
    {
      text: '`roundCents` is defined in `src/cart.ts`.',
      reason: 'wrong-file',
      suggestion: 'roundCents (src/money/round.ts:1)',
    },
    { text: '`src/cli.ts` defines `Wallet`.', reason: 'wrong-file' },
    { text: 'Call `Cart.addItems()`.', suggestion: 'addItem (src/cart.ts:8)' },
    { text: 'Call `Cart.topUp()`.', reason: 'wrong-owner' },
    { text: '`Cart` has a `topUp()` method.', reason: 'wrong-owner' },
    { text: 'Use `cart.applyTax()`.', reason: 'unmentioned' },
  ],
});

testCheck(checkNamed('symbol'), {
  evidence: explored(),
  supported: ['Tax is added by `totalPrice()` in `src/cart.ts`.'],
  unread: [
    'You could use `Math.fround()`.',
    'It is delayed by `setTimeout()`.',
    'I can add `applyTax()` in `src/cart.ts`.',
    'Call `structuredClone()`.',
  ],
  flagged: [
    { text: 'Tax is added by `applyTax()` in `src/cart.ts`.', reason: 'unseen' },
    'Tax is handled by `applyTax()`.',
    { text: 'I found `applyTax()`.', evidence: explored(ran('grep', { pattern: 'applyTax' }, '')) },
  ],
});

describe('in Go and Rust', async () => {
  const files = {
    'stock/stock.go': 'package stock\n// Empty shelves count too.\nfunc Count(kind, size int) {}',
    'src/size.rs':
      'pub struct Size;\nimpl Size {\n  pub fn from_text(text: &str) {}\n  pub fn fits_in(&self, most: u8) {}\n}',
    'stock/shelf.go': 'package stock\ntype Shelf struct{}\nfunc (s *Shelf) Count(kind int) {}',
  };
  const evidence = { repo: await indexRepo(temporaryFolders()(files)) };
  testCheck(checkNamed('symbol'), {
    evidence,
    supported: ['Use `stock.Count`.'],
    unread: ['It returns `io.EOF`.'],
  });
  testCheck(checkNamed('arity'), {
    evidence,
    supported: ['Call `stock.Count(kind, size)`.', 'Call `Size::fits_in(size, 9)`.'],
    unread: [],
    flagged: ['Call `stock.Count(kind)`.', 'Call `Size::from_text(text, unit)`.'],
  });
});

testCheck(checkNamed('symbol'), {
  evidence: {
    repo: await indexRepo(
      temporaryFolders()({
        'boot.js':
          "import { gateway } from './wiring.js';\nconst ledger = require('ledger-kit');\ngateway.openPort();\n",
        'wiring.js': 'export const gateway = makeGateway();\n',
      }),
    ),
  },
  supported: ['Call `gateway.openPort()`.'],
  unread: ['Call `ledger.closeBooks()`.'],
  flagged: [{ text: 'Call `gateway.drainPort()`.', reason: 'unmentioned' }],
});
