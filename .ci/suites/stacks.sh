#!/usr/bin/env bash
# Runs the recipes for Mastra and the OpenAI Agents SDK on the real packages, which are too large for the main install.
set -euo pipefail
npm ci --prefix test/stacks --ignore-scripts --no-audit --no-fund
MASTRA_TELEMETRY_DISABLED=1 npm run test:stacks
