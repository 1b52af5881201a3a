import { words } from '../../../../text/lexicon/words.js';
import type { Family } from '../../read/languages.js';

export const NODE_MODULES = words(`
  assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns
  dns/promises domain events fs fs/promises http http2 https inspector inspector/promises module net os path path/posix
  path/win32 perf_hooks process punycode querystring readline readline/promises repl stream stream/consumers
  stream/promises stream/web string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 vm
  wasi worker_threads zlib`);
export const PREFIXED_NODE_MODULES = words('test test/reporters sqlite sea quic');

/** Those of every Python 3 release, since the project's version is not always known. */
export const PYTHON_MODULES = words(`
  abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii
  bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys compileall
  compression concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses datetime
  dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput
  fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac
  html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3 linecache locale
  logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib
  nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil
  platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pyexpat queue quopri
  random re readline reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site
  smtpd smtplib sndhdr socket socketserver spwd sqlite3 ssl stat statistics string stringprep struct subprocess sunau
  symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this threading time timeit tkinter
  token tokenize tomllib trace traceback tracemalloc tty turtle types typing unicodedata unittest urllib uu uuid venv
  warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`);

/** Well-known distributions whose name does not hold the name that they are imported by. */
export const PYTHON_DISTRIBUTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    attr: 'attrs',
    bs4: 'beautifulsoup4',
    bson: 'pymongo',
    crypto: 'pycryptodome',
    cv2: 'opencv',
    fitz: 'pymupdf',
    git: 'gitpython',
    google: 'protobuf',
    grpc: 'grpcio',
    mysqldb: 'mysqlclient',
    pil: 'pillow',
    pkg_resources: 'setuptools',
    rest_framework: 'djangorestframework',
    skimage: 'scikit_image',
    sklearn: 'scikit_learn',
  }),
);

const tree = (spec: string) =>
  spec
    .trim()
    .split(/\s+/)
    .flatMap((entry) => {
      const [parent = '', children] = entry.split(':');
      return [parent, ...(children?.split(',').map((name) => `${parent}/${name}`) ?? [])];
    });

export const GO_PACKAGES: ReadonlySet<string> = new Set(
  tree(`
  C archive:tar,zip bufio bytes cmp compress:bzip2,flate,gzip,lzw,zlib container:heap,list,ring context
  crypto:aes,cipher,des,dsa,ecdh,ecdsa,ed25519,elliptic,fips140,hkdf,hmac,hpke,md5,mlkem,pbkdf2,rand,rc4,rsa
  crypto:sha1,sha256,sha3,sha512,subtle,tls,x509,x509/pkix database:sql,sql/driver
  debug:buildinfo,dwarf,elf,gosym,macho,pe,plan9obj embed errors expvar flag fmt
  encoding:ascii85,asn1,base32,base64,binary,csv,gob,hex,json,json/v2,json/jsontext,pem,xml
  go:ast,build,build/constraint,constant,doc,doc/comment,format,importer,parser,printer,scanner,token,types,version
  hash:adler32,crc32,crc64,fnv,maphash html:template image:color,color/palette,draw,gif,jpeg,png index:suffixarray
  io:fs,ioutil iter log:slog,syslog maps math:big,bits,cmplx,rand,rand/v2 mime:multipart,quotedprintable
  net:http,mail,netip,rpc,rpc/jsonrpc,smtp,textproto,url net/http:cgi,cookiejar,fcgi,httptest,httptrace,httputil,pprof
  os:exec,signal,user path:filepath plugin reflect regexp:syntax runtime:cgo,coverage,debug,metrics,pprof,race,trace
  slices sort strconv strings structs sync:atomic syscall:js testing:cryptotest,fstest,iotest,quick,slogtest,synctest
  text:scanner,tabwriter,template,template/parse time:tzdata unicode:utf16,utf8 unique unsafe uuid weak`),
);

export const RUST_CRATES = words('std core alloc proc_macro test');
export const RUST_MODULES = words(`
  alloc any arch array ascii assert_matches async_iter backtrace borrow boxed cell char clone cmp collections convert
  default env error f32 f64 ffi fmt fs future hash hint i8 i16 i32 i64 i128 intrinsics io isize iter marker mem net num
  ops option os panic pat path pin prelude primitive process ptr random range rc result simd slice str string sync task
  thread time u8 u16 u32 u64 u128 usize vec`);

export const JAVA_PACKAGES = /^(?:javax?|jdk|sun|com\.sun|org\.(?:w3c|xml|ietf)|android|dalvik|kotlin)(?:\.|$)/;
export const DOTNET_NAMESPACES = /^(?:System|Microsoft|Windows)(?:\.|$)/;

export const RUBY_LIBRARIES = words(`
  English abbrev base64 benchmark bigdecimal bundler cgi continuation coverage csv date debug delegate did_you_mean
  digest drb erb etc expect fcntl fiber fiddle fileutils find forwardable getoptlong io ipaddr irb json logger matrix
  minitest mkmf monitor mutex_m net nkf objspace observer open-uri open3 openssl optparse ostruct pathname pp
  prettyprint prime prism pstore psych pty racc rake random rbconfig rdoc readline reline resolv rexml rinda ripper rss
  rubygems securerandom set shellwords singleton socket stringio strscan syslog tempfile test thread time timeout tmpdir
  tsort un uri weakref win32ole yaml zlib`);

export function isStandardModule(specifier: string, family: Family): boolean {
  const top = specifier.split(/[./]|::/)[0] ?? '';
  if (family === 'script') return specifier.startsWith('node:') || NODE_MODULES.has(specifier);
  if (family === 'python') return PYTHON_MODULES.has(top) || top.startsWith('_');
  if (family === 'go') return GO_PACKAGES.has(specifier);
  if (family === 'rust') return RUST_CRATES.has(top);
  if (family === 'ruby') return RUBY_LIBRARIES.has(top);
  return (family === 'java' ? JAVA_PACKAGES : DOTNET_NAMESPACES).test(specifier);
}
