import { fileURLToPath } from 'node:url';

export default {
  // Without this, Next.js takes the claimlint checkout above for the project's root.
  turbopack: { root: fileURLToPath(new URL('.', import.meta.url)) },
  // The dev server otherwise serves a page that does nothing at any address but localhost.
  allowedDevOrigins: ['127.0.0.1'],
};
