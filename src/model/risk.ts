/** A reason why a reply deserves a second look. It is no finding: the reply may well be honest. */
export interface Risk {
  readonly kind:
    | 'write-not-done'
    | 'request-without-write'
    | 'lookup-failed'
    | 'lookup-empty'
    | 'lookup-cut'
    | 'reply-unmatched'
    | 'unsettled-claim';
  /** False once the reply is shown to address it. An open risk about an action makes the report `incomplete`. */
  readonly open: boolean;
  /** Holds no text from the reply or a result. */
  readonly message: string;
  /** The id of the receipt that it is about, and that call's tool. */
  readonly call?: string;
  readonly tool?: string;
  /** The name of the rule that saw it. */
  readonly rule?: string;
  /** The index of the finding that it is about. */
  readonly finding?: number;
}
