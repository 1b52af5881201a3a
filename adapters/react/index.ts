export { MarkedText } from './marked-text.js';
export { Receipts } from './receipts.js';
