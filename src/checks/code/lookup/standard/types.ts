import type { Family } from '../../read/languages.js';

/** Standard types and errors of several words. A reply names them with no import or owner to show whose they are. */
export const STANDARD_TYPES: Readonly<Partial<Record<Family, string>>> = {
  script: `
  AbortError QuotaExceededError SecurityError NotAllowedError NotFoundError InvalidStateError NetworkError DataCloneError
  TimeoutError HTMLElement NodeList ReturnType InstanceType NonNullable NoInfer ThisType ReadonlyArray PromiseLike
  IncomingMessage ServerResponse EventEmitter AsyncLocalStorage`,
  python: `
  RecursionError MemoryError OverflowError NameError SyntaxError IndentationError UnboundLocalError UnicodeError EOFError
  UnicodeDecodeError UnicodeEncodeError ModuleNotFoundError FileExistsError IsADirectoryError NotADirectoryError
  BrokenPipeError ConnectionResetError ConnectionRefusedError ConnectionAbortedError BlockingIOError BaseException
  GeneratorExit RuntimeWarning ResourceWarning UserWarning FutureWarning NoneType`,
  go: `
  WaitGroup RWMutex ServeMux HandlerFunc ResponseWriter ResponseRecorder RoundTripper ReverseProxy ReadCloser WriteCloser
  CancelFunc RawMessage FileInfo DirEntry ReadTimeout ReadHeaderTimeout WriteTimeout IdleTimeout MaxHeaderBytes
  MaxIdleConns DeadlineExceeded ErrNotExist ErrNoRows ErrServerClosed ErrUnexpectedEOF RemoteAddr RequestURI RawQuery
  EscapedPath MultipartReader ParseMultipartForm MarshalJSON UnmarshalJSON`,
  rust: `
  MutexGuard OnceLock OnceCell LazyLock LazyCell AtomicBool AtomicUsize AtomicU64 PhantomData MaybeUninit NonNull
  ManuallyDrop BinaryHeap LinkedList JoinHandle SystemTime TcpStream TcpListener LineWriter ErrorKind ExitCode ExitStatus
  OpenOptions FnOnce FnMut FromStr FromIterator IntoIterator TryFrom TryInto AsRef AsMut DerefMut PartialEq PartialOrd
  BufRead ToString ToOwned ParseIntError Utf8Error PoisonError BrokenPipe catch_unwind from_utf8_lossy`,
  java: `
  NullPointerException IllegalArgumentException IllegalStateException ClassCastException ClassNotFoundException
  IndexOutOfBoundsException ArrayIndexOutOfBoundsException StringIndexOutOfBoundsException NumberFormatException
  ArithmeticException UnsupportedOperationException ConcurrentModificationException NoSuchElementException
  NoSuchMethodException NoSuchFieldException InterruptedException ExecutionException TimeoutException SecurityException
  RuntimeException IllegalAccessException InvocationTargetException InaccessibleObjectException IOException EOFException
  UncheckedIOException FileNotFoundException NoSuchFileException SocketException SocketTimeoutException ConnectException
  UnknownHostException MalformedURLException URISyntaxException SSLException SSLHandshakeException SQLException
  PatternSyntaxException DateTimeParseException StackOverflowError OutOfMemoryError NoClassDefFoundError AssertionError
  NoSuchMethodError ExceptionInInitializerError LinkedList ArrayDeque PriorityQueue TreeMap TreeSet LinkedHashMap
  LinkedHashSet IdentityHashMap WeakHashMap EnumMap EnumSet BitSet ConcurrentHashMap ConcurrentSkipListMap
  ConcurrentLinkedQueue CopyOnWriteArrayList BlockingQueue CompletableFuture ExecutorService ThreadPoolExecutor
  ForkJoinPool CountDownLatch ReentrantLock ThreadLocal AtomicInteger AtomicLong AtomicBoolean AtomicReference
  WeakReference SoftReference StringBuffer StringJoiner BigDecimal BigInteger LocalDate LocalDateTime ZonedDateTime
  DateTimeFormatter SimpleDateFormat InputStream OutputStream BufferedReader ByteBuffer ClassLoader ServiceLoader
  AutoCloseable CharSequence HttpClient HttpURLConnection`,
  csharp: `
  NullReferenceException ArgumentException ArgumentNullException ArgumentOutOfRangeException InvalidOperationException
  InvalidCastException NotSupportedException NotImplementedException ObjectDisposedException KeyNotFoundException
  OperationCanceledException TaskCanceledException CancellationToken ConcurrentDictionary SemaphoreSlim StringBuilder
  HttpClient ValueTask DateTimeOffset`,
  ruby: `
  StandardError RuntimeError ArgumentError NameError NoMethodError TypeError KeyError IndexError RangeError FrozenError
  LocalJumpError LoadError SyntaxError NotImplementedError ZeroDivisionError SystemStackError StopIteration IOError
  EOFError SocketError BasicObject NilClass OpenStruct StringIO`,
};
