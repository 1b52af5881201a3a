#!/usr/bin/env bash
# Runs the adapters and the streaming gate on Node 24 too, less the slowest files, which keeps CI short.
set -euo pipefail
node=$(.ci/node24)
PATH=$(dirname "$node"):$PATH node node_modules/vitest/vitest.mjs run test/adapters test/engine \
  --exclude '**/properties.test.ts' --exclude '**/providers/**'
