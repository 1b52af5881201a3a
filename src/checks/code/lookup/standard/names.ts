import type { Family } from '../../read/languages.js';
import { STANDARD_TYPES } from './types.js';

/**
 * Names that a language, its platform or its usual test runners supply. A name of one word is never held against
 * code unless its owner is known, so the lists need only types, and names of several words.
 */
const NAMES: Readonly<Record<Family, string>> = {
  script: `
  window document navigator location history localStorage sessionStorage globalThis process console performance crypto
  chrome browser Deno Bun jest vi expect cy React Buffer URL Request Response Headers Event Error File Blob Worker Node
  Element Image setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate queueMicrotask parseInt
  parseFloat isNaN isFinite structuredClone encodeURI decodeURI encodeURIComponent decodeURIComponent importScripts
  requestAnimationFrame cancelAnimationFrame requestIdleCallback getComputedStyle matchMedia beforeEach afterEach
  beforeAll afterAll XMLHttpRequest WebSocket EventSource FileReader FormData DOMParser CustomEvent SharedWorker
  MutationObserver IntersectionObserver ResizeObserver addEventListener removeEventListener dispatchEvent postMessage
  preventDefault stopPropagation querySelector querySelectorAll getElementById getElementsByTagName createElement
  getElementsByClassName createTextNode appendChild removeChild replaceChild replaceChildren replaceWith insertBefore
  insertAdjacentHTML cloneNode getAttribute setAttribute removeAttribute hasAttribute toggleAttribute attachShadow
  getBoundingClientRect scrollIntoView scrollTo setProperty getPropertyValue getContext fillRect clearRect drawImage
  showModal checkValidity getItem setItem removeItem pushState replaceState writeText readText respondWith waitUntil
  readAsText readAsDataURL getReader getWriter releaseLock pipeTo pipeThrough groupBy fromAsync withResolvers isError
  sumPrecise rawJSON isSubsetOf isSupersetOf isDisjointFrom symmetricDifference setHeader getHeader removeHeader
  writeHead flushHeaders setEncoding removeListener removeAllListeners setMaxListeners listenerCount isFile isDirectory
  isSymbolicLink nextTick toBe toEqual toStrictEqual toBeDefined toBeUndefined toBeNull toBeTruthy toBeFalsy toContain
  toContainEqual toHaveLength toHaveProperty toMatch toMatchObject toMatchSnapshot toMatchInlineSnapshot toThrow
  toThrowError toBeCloseTo toBeGreaterThan toBeGreaterThanOrEqual toBeLessThan toBeLessThanOrEqual toBeInstanceOf
  toHaveBeenCalled toHaveBeenCalledWith toHaveBeenCalledTimes mockReturnValue mockResolvedValue mockRejectedValue
  mockImplementation mockClear mockReset mockRestore spyOn useState useEffect useMemo useRef useCallback useContext`,
  python: `
  str int float list dict set tuple bytes object type super Exception ValueError TypeError KeyError IndexError OSError
  RuntimeError AttributeError NotImplementedError StopIteration StopAsyncIteration FileNotFoundError PermissionError
  ImportError AssertionError TimeoutError ConnectionError LookupError SystemExit KeyboardInterrupt ZeroDivisionError
  IOError ExceptionGroup DeprecationWarning is_integer bit_length to_bytes from_bytes format_map with_traceback add_note
  difference_update intersection_update symmetric_difference read_text write_text read_bytes write_bytes is_file is_dir
  total_seconds most_common move_to_end add_argument parse_args assertEqual assertTrue assertFalse assertRaises assertIn
  assert_called_once assert_called_with assert_called_once_with startfile add_dll_directory getwindowsversion`,
  go: `
  fmt os io strings strconv errors time context http json log slog sync bytes filepath sort slices maps reflect regexp
  math url rand atomic bufio exec signal template testing httptest sql flag net WriteString WriteByte WriteRune WriteTo
  WriteHeader ReadString ReadAll ReadFrom ReadByte ServeHTTP HandleFunc ListenAndServe ListenAndServeTLS FormValue
  FormFile ParseForm PathValue BasicAuth SetBasicAuth UserAgent WithContext RLock RUnlock TryLock IsDir IsZero ModTime
  UnixNano UnixMilli AddDate MatchString FindString FindAllString FindStringSubmatch ReplaceAllString QueryRow
  QueryContext QueryRowContext ExecContext BeginTx RowsAffected LastInsertId CompareAndSwap LoadOrStore TempDir FailNow
  ResetTimer ReportAllocs CombinedOutput SetDeadline ExecuteTemplate NumField FieldByName IsNil IsValid StringVar
  StringVarP BoolVar BoolVarP IntVar IntVarP`,
  rust: `
  Vec String Box Rc Arc Option Result Some None Ok Err Self Default HashMap HashSet BTreeMap BTreeSet VecDeque Path
  PathBuf File Duration Instant Mutex RwLock RefCell Cell Cow OsStr OsString BufReader BufWriter std core io fs fmt env
  unwrap_or unwrap_or_else unwrap_or_default unwrap_err ok_or ok_or_else and_then or_else map_err map_or map_or_else
  is_some is_none is_ok is_err is_some_and is_none_or is_empty as_ref as_mut as_str as_bytes as_slice as_deref as_path
  to_string to_owned to_vec to_str to_path_buf to_string_lossy to_lowercase to_uppercase into_iter iter_mut into_inner
  into_bytes into_owned filter_map flat_map find_map for_each take_while skip_while step_by sort_by sort_by_key
  sort_unstable max_by_key min_by_key binary_search starts_with ends_with strip_prefix strip_suffix trim_start trim_end
  split_whitespace split_once split_at push_str push_back push_front pop_back pop_front extend_from_slice contains_key
  get_mut or_insert or_insert_with or_default borrow_mut try_into try_from from_str from_utf8 with_capacity read_line
  read_to_string read_to_end write_all file_name is_file is_dir checked_add checked_sub saturating_add saturating_sub
  wrapping_add partial_cmp char_indices as_secs as_millis from_secs from_millis then_some eq_ignore_ascii_case`,
  java: `
  System String Object Integer Long Double Boolean Math List Map Set Arrays Collections Objects Optional Stream Files
  Path Paths File Thread Class Date Collectors StringBuilder ArrayList HashMap HashSet Pattern Duration Instant toString
  hashCode getClass notifyAll compareTo valueOf isEmpty isBlank isPresent ifPresent orElse orElseGet orElseThrow charAt
  indexOf lastIndexOf startsWith endsWith toLowerCase toUpperCase equalsIgnoreCase replaceAll replaceFirst getBytes
  toCharArray toArray toList addAll removeAll removeIf retainAll containsAll containsKey containsValue keySet entrySet
  getKey getValue getOrDefault putAll putIfAbsent computeIfAbsent computeIfPresent subList forEach flatMap mapToInt
  mapToObj anyMatch allMatch noneMatch findFirst findAny parallelStream hasNext getMessage getCause printStackTrace
  getName getSimpleName intValue longValue doubleValue readLine readAllBytes toByteArray toPath toFile getFirst getLast
  thenApply thenAccept thenCompose incrementAndGet setAccessible newInstance assertEquals assertTrue assertFalse
  assertNull assertNotNull assertThrows assertThat isEqualTo thenReturn takeWhile dropWhile mapToLong mapToDouble
  summaryStatistics transferTo readNBytes ifPresentOrElse getSuperclass isPrimitive isAssignableFrom`,
  csharp: `
  Console String Math Task File Path Directory DateTime TimeSpan Guid Convert Enumerable Environment List Dictionary
  Assert ToString GetType GetHashCode CompareTo ToList ToArray ToDictionary ToHashSet FirstOrDefault SingleOrDefault
  LastOrDefault OrderBy OrderByDescending ThenBy GroupBy SelectMany OfType AddRange RemoveAt RemoveAll ForEach IndexOf
  ContainsKey TryGetValue TryAdd TryParse GetValueOrDefault StartsWith EndsWith ToLower ToUpper ToLowerInvariant
  ToUpperInvariant TrimStart TrimEnd PadLeft PadRight AppendLine WriteLine ReadLine ConfigureAwait GetAwaiter GetResult
  DisposeAsync ReadAsStringAsync GetAsync PostAsync SendAsync ToListAsync SaveChangesAsync AddDays CopyTo`,
  ruby: `
  File Dir IO Time Date String Array Hash Integer Struct Set Thread Kernel Process JSON YAML URI ENV Logger Regexp Class
  to_s to_i to_f to_a to_h to_sym to_str to_proc to_json to_set is_a? kind_of? respond_to? instance_of? each_with_index
  each_with_object each_pair each_key each_value each_slice each_cons each_line each_char with_index flat_map filter_map
  group_by sort_by min_by max_by find_all take_while drop_while start_with? end_with? has_key? values_at delete_if
  delete_prefix delete_suffix transform_keys transform_values force_encoding public_send instance_eval instance_exec
  class_eval define_method instance_variable_get instance_variable_set const_get attr_reader attr_writer attr_accessor
  alias_method module_function require_relative block_given? assert_equal assert_raises assert_nil assert_match not_to
  yield_self instance_variable_defined? backtrace_locations full_message each_entry sort_by! define_singleton_method`,
  other: `
  push_back emplace_back pop_back make_unique make_shared c_str static_cast dynamic_cast toString forEach isEmpty listOf
  mapOf setOf mutableListOf mutableMapOf array_map array_filter array_merge in_array json_encode json_decode var_dump`,
};

const JS_BUILT_INS = `
  Object Function Array String Number Boolean Symbol BigInt Math JSON Date RegExp Map Set WeakMap WeakSet WeakRef Promise
  Proxy Reflect Intl Atomics ArrayBuffer DataView Uint8Array TypeError RangeError SyntaxError URLSearchParams Headers
  Request Response URL Blob TextEncoder TextDecoder AbortController AbortSignal ReadableStream WritableStream
  TransformStream EventTarget Crypto SubtleCrypto Buffer WebAssembly MessageChannel BroadcastChannel console`;

/** Reading the runtime's own objects keeps the list for JavaScript as new as the runtime. */
function reflected(): string[] {
  return JS_BUILT_INS.trim()
    .split(/\s+/)
    .flatMap((name) => {
      const value: { prototype?: object } = Reflect.get(globalThis, name) ?? {};
      return [name, ...Object.getOwnPropertyNames(value), ...Object.getOwnPropertyNames(value.prototype ?? {})];
    });
}

const sets = new Map<Family, ReadonlySet<string>>();

export function isStandardName(name: string, family: Family): boolean {
  if (!sets.has(family)) {
    const listed = `${NAMES[family]} ${STANDARD_TYPES[family] ?? ''}`.trim().split(/\s+/);
    sets.set(family, new Set([...listed, ...(family === 'script' ? reflected() : [])]));
  }
  return (
    sets.get(family)?.has(name) ||
    (family === 'script' && /^[A-Z]/.test(name) && name in globalThis) ||
    (family === 'python' && /^__\w+__$/.test(name))
  );
}
