#!/usr/bin/env bash
# Runs the adapters and the streaming gate on Node 24 too.
set -euo pipefail
node=$(.ci/node24)
PATH=$(dirname "$node"):$PATH node node_modules/vitest/vitest.mjs run test/adapters test/engine
