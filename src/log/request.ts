import type { Facts } from '../model/evidence.js';

/** The text of the user's latest message, or nothing. */
export const lastRequest = (messages: Facts['messages']): string =>
  messages.findLast(({ role }) => role === 'user')?.text ?? '';
