export { followsFromSources } from './lookup/derived.js';
export { isLeftToSources } from './lookup/scope.js';
export { citedStatements, readStatements } from './read/statements.js';
