import { words } from '../../../text/lexicon/words.js';

/** Programs whose flags and settings are their own, not the project's. */
export const OTHER_TOOLS = words(`
  git github gh npm npx pnpm yarn bun node node.js deno tsc typescript eslint prettier biome jest vitest mocha webpack
  rollup esbuild babel docker kubectl kubernetes helm terraform aws gcloud curl wget ssh grep sed pip uv poetry pytest
  python mypy ruff tox cargo rustc rustup clippy golangci-lint maven mvn gradle java javac jvm bundler gem rake rspec
  ruby gcc clang cmake nginx apache postgres redis chrome bash zsh fish powershell brew apt systemd gunicorn`);

export const STANDARD_VARIABLES =
  /^(?:NODE|NPM|XDG|LC|LD|DYLD|GIT|GITHUB|AWS|CARGO|RUST|RUSTC|JAVA|CGO|PIP|UV|SSH|SSL|DOCKER|BUNDLE|GEM|OTEL)_|_PROXY$|^(?:NO|FORCE)_COLOR$|^VIRTUAL_ENV$/;

/** What pnpm, yarn and bun do themselves when `run` is left out. */
export const MANAGER_COMMANDS = words(`
  add install i ci remove rm uninstall un update up upgrade upgrade-interactive link ln unlink import rebuild rb prune
  fetch dedupe patch patch-commit patch-remove audit list ls ll outdated why licenses exec dlx x create init env publish
  pack store root bin setup config c get set doctor deploy server cache global info login logout owner tag team version
  versions workspaces check autoclean help node npm plugin constraints explain search stage unplug pm repl self-update
  approve-builds ignored-builds whoami view policies recursive`);

/** Options that take the next word as the package or folder to run in. */
export const SELECTING_OPTIONS = words('-w --workspace --filter -F --prefix -C --dir --cwd --directory workspace');

/** Programs whose first operand is a file or folder that has to be there. */
export const FILE_RUNNERS = words('pytest python python3 node tsx ts-node vitest jest mocha ruby rspec go bash sh');
/** These may stand around such a program without changing that. */
export const RUNNER_WORDS = words(
  'npx pnpm yarn bun bunx uv poetry bundle exec run test -m -v -vv -q -x -s -race -Itest',
);

export const SHELL_LANGUAGES = words(
  'sh bash zsh shell console terminal shell-session shellsession cmd bat powershell ps1 pwsh',
);
