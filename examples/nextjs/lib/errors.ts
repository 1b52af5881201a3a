import { APICallError, RetryError } from 'ai';

/** Says what failed. A provider's own message stays in the server's log, since it may quote the key or the prompt. */
export function describeError(error: unknown): string {
  const cause = RetryError.isInstance(error) ? error.lastError : error;
  if (!APICallError.isInstance(cause) || cause.statusCode === 200) return 'The model’s reply broke off before its end.';
  const { statusCode } = cause;
  if (statusCode === undefined) return 'The model’s server could not be reached. Check OPENAI_BASE_URL.';
  if (statusCode === 401 || statusCode === 403) return 'The model’s server refused the key. Check OPENAI_API_KEY.';
  if (statusCode === 404) return 'The model was not found. Check OPENAI_MODEL and OPENAI_BASE_URL.';
  return `The model’s server answered with error ${statusCode}.`;
}
