/** The core reads no files, so it cannot look in package.json. A test keeps the two the same. */
export const VERSION = '0.2.0';
