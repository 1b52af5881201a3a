#!/usr/bin/env bash
# Installs the package outside the checkout, from a tarball and from a git URL, and uses it there on Node 20 and 24.
set -euo pipefail
command -v git >/dev/null || .ci/apt-install git
NODE_24=$(.ci/node24)
export NODE_24
npm run test:package
