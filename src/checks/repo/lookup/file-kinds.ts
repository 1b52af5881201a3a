import { extensionOf, SOURCE_EXTENSIONS } from '../read/file-names.js';

const VENDORED =
  /(?:^|\/)(?:node_modules|vendor|third[_-]party|site-packages|bower_components|\.venv|\.yarn|\.next|dist)\/|\.min\.\w+$/;
const LOCKFILE = /(?:\.lock|-lock\.(?:json|yaml)|\.map|\.svg|go\.sum)$/;
const BINARY =
  /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|pdf|zip|gz|tgz|xz|bz2|zst|jar|class|wasm|so|dll|dylib|exe|pyc|woff2?|ttf|otf|eot|mp[34]|webm|ogg|wav)$/i;
const TEST =
  /(?:^|\/)(?:tests?|specs?|__tests?\w*__|__mocks__|fixtures?|testdata|e2e)\/|[._-](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*$|Tests?\.\w+$/;
const SAMPLE = /(?:^|\/)(?:examples?|samples?|playground|benchmarks?|demos?|docs?)\//;

/** Hand-written text: no vendored tree, lockfile or binary. */
export const isText = (path: string): boolean => !VENDORED.test(path) && !LOCKFILE.test(path) && !BINARY.test(path);

export const isSource = (path: string): boolean => SOURCE_EXTENSIONS.has(extensionOf(path)) && !VENDORED.test(path);

export const isTest = (path: string): boolean => TEST.test(path);

/** Source that the project ships, as against its tests and examples. */
export const isProductCode = (path: string): boolean => isSource(path) && !isTest(path) && !SAMPLE.test(path);
