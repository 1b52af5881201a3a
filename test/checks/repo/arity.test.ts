import { indexRepo } from 'claimlint/node';
import { testCheck } from 'claimlint/testing';
import { temporaryFolders } from '../../node/repo/folder.js';
import { checkNamed, SHOP } from './shop.js';

const others = {
  'rates.py': 'class Rates:\n    def rate_for(self, region, *, year=None):\n        pass\n',
  'use.cjs': "const { roundCents } = require('./src/money/round');\n",
  'ship.rb': 'def ship_order(order, options = {})\nend\n',
};

testCheck(checkNamed('arity'), {
  evidence: { repo: await indexRepo(temporaryFolders()({ ...SHOP, ...others })) },
  supported: [
    'Call `totalPrice(cart)`.',
    'Call `totalPrice(pick(a, b), "x, y")`.',
    'Call `sumAll(1, 2, 3, 4)`.',
    '`roundCents()` takes one argument.',
    'Call `Rates.rate_for(rates, region, year=1)`.',
    'Call `ship_order(order, fast: true, gift: true)`.',
  ],
  unread: [
    'Call `totalPrice()`.',
    'Call `totalPrice(a, b, ...)`.',
    'Call `applyTax(a, b)`.',
    'Change it so that it is something like `roundCents(amount, mode)`.',
    '`totalPrice()` takes no arguments of that type.',
    'Do not call `roundCents(a, b)`.',
  ],
  flagged: [
    { text: 'Call `roundCents(amount, 2)`.', reason: 'mismatch' },
    'Call `cart.addItem(sku, 1, true)`.',
    '`totalPrice` takes three arguments.',
    '`sumAll()` takes no arguments.',
    '`roundCents` expects two parameters and returns a number.',
    'It calls `roundCents()` with two arguments.',
  ],
});
