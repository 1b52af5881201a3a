import { words } from '../../text/lexicon/words.js';

// Field names are compared in lower case, without accents or separators: `exit_code` and `exitCode` are `exitcode`.

export const SUCCESS_KEYS = words(`
  ok success succeeded successful issuccess issuccessful issuccessstatuscode acknowledged
  exito exitoso sucesso succes erfolg erfolgreich 成功`);
export const ERROR_KEYS = words(`
  error errors err iserror haserror haserrors exception errormessage errormessages errormsg errortext errorcode errortype
  errordescription usererrors validationerrors fielderrors writeerrors failed failure failurereason failurecode
  failuremessage declinecode lastpaymenterror fault faultstring faultcode traceback
  erro erros errores erreur erreurs fehler fehlermeldung 错误 错误信息 エラー`);
/** What an error field holds when there is no error. */
export const NO_ERROR = words('none null nil false no ok success 0 00 000 0000 n/a noerror no_error');
export const EXIT_KEYS = words('exitcode returncode exitstatus exit rc');
export const HTTP_KEYS = words('status statuscode httpstatus httpstatuscode httpcode code responsecode');
/** A service's own code, for which zero means success. */
export const CODE_KEYS = words(`
  code errcode errno ret retcode resultcode responsecode respcode coderetour codigo codigoretorno codigorespuesta`);
/** Their value names the kind of object, which may be an error. */
export const KIND_KEYS = words('object type kind responsetype typename name level severity');
/** The last word of a field that gives a status, as in `lockState`, or the first, as in `estado_pago`. */
export const STATUS_WORDS = words(`
  status state result outcome decision disposition conclusion phase ack verdict
  estado estatus resultado situacao situacion statut etat resultat zustand ergebnis 状态 结果 状態 結果 ステータス`);
export const MAIN_STATUS_KEYS = words('status state stage resultcode estado situacao statut etat 状态 状態 ステータス');
export const MESSAGE_KEYS = words(`
  message msg errmsg detail details info notice warning hint statustext statusmessage responsetext respmsg resultmessage result output response
  mensaje mensagem detalle detalhe libelle meldung nachricht hinweis 消息 信息 提示 メッセージ`);
export const REASON_KEYS = words(`
  reason reasons reasoncode reasontext cause motivo causa razon motif raison grund 原因 理由`);
/** Their value is the answer proper, inside an envelope. */
export const WRAPPER_KEYS = words(`
  result data response output body payload json value return metadata meta responsemetadata summary stats counts totals
  status state outcome envelope report job operation payment transaction delivery`);
/** Fields that say something about the call, and nothing about a record. */
export const ENVELOPE_KEYS = words(`
  requestid traceid correlationid timestamp jsonrpc note eta code object type position queueposition createdat updatedat
  documentationurl moreinfo`);
export const ID_WORDS = words(`
  id ids uuid guid sid key identifier number no ref reference sha arn url uri link path confirmation sku
  numero nummer protocolo folio 编号 单号 番号`);
/** Fields that name what a call is about, beside its ids. */
export const NAME_WORDS = words('name title to email recipient user login file filename host device phone tag target');

/** When false, these say that the work was refused. */
export const VERDICT_KEYS = words(
  'paid approved authorized authorised accepted allowed available valid eligible applicable applied disponible disponivel verfugbar',
);
/** They hold what people wrote, which says nothing about the call. */
export const WRITTEN_WORDS = words(`
  title subject name text description body content reply comment note notes summary label labels tag tags memo memory
  query question answer topic level severity event type kind category resolution value`);
/** With no status, one of these is a handle by which to ask how the work is going. */
export const JOB_KEYS = words('job jobid operationid asyncid pollurl statusurl');
export const QUANTITY_KEYS = words('qty quantity count n');
/** A draft or a preview may be the very thing that was wanted. */
export const MAY_BE_WANTED = /draft|preview/;
export const TRIAL_KEYS = words(`
  dryrun isdryrun preview simulated simulation simulate validateonly checkonly checkmode whatif draft isdraft`);
/** Work is unfinished when one of these is false. */
export const FINISHED_KEYS = words('done complete completed finished jobcomplete iscomplete');
/** Work is unfinished when one of these is set. */
export const WAITING_KEYS = words(`
  pending queued held async inprogress challenge nextaction queueposition mergequeue pendingchanges pendingmodifiedvalues
  pendingupdate backgroundtaskid`);
export const WAITING_KEY =
  /^(?:awaiting|requires?|needs?|pending)\w*(?:approval|confirmation|review|payment|action|verification|signature)$|^(?:approval|confirmation|review|payment|action|verification)(?:required|needed|pending)$/;

/** The words of a field that counts or lists the items that failed. */
export const FAILED_ITEM_WORDS = words(`
  fail failed failure failures error errors errored rejected skipped invalid unprocessed unsuccessful undelivered unsent
  bounced declined denied refused conflicts unreachable notfound undeliverable backordered suppressed unfulfilled unallocated
  fallidos fallidas errores rechazados omitidos falhas erros rejeitados ignorados echecs erreurs rejetes ignores
  fehler fehlgeschlagen abgelehnt ubersprungen 失败 失敗`);
export const CHANGE_WORDS = words('affected changes replacements rowcount upserted modified changed written');
/** Beside such a count, a total is how many there are now, or money. */
export const ADDS_TO_A_TOTAL = /add|insert|creat|remov|delet|updat|sav|chang|paid|refund/;
export const TOTAL_KEYS = words('total requested attempted parsed submitted totalcount totalitems totalrecords');
/** They may stand beside such a word and leave its meaning alone, as in `numberRecordsFailed`. */
export const COUNTING_WORDS = words(`
  n num number of total count is was has list item items id ids row rows record records entry entries file files user users
  recipient recipients email emails message messages document documents key keys put batch`);
/** Their items are the results of a batch. Any other list may be part of one record. */
export const BATCH_KEYS = words(`
  results items responses commands operations entries entry outcomes recipients messages records data resultados`);

/** These are results of the call even beside the id of a record. */
export const RESULT_LIST_KEYS = words('results responses recipients entry steps outcomes deliveries targets legs');

export const LIST_KEYS = words('items results data records rows hits edges nodes entries entry value values matches');
/** Lists that describe an answer and are not the answer. */
export const SIDE_LIST_KEYS = words('columns fields headers errors warnings links included facets schema');
export const GRAND_TOTAL_KEYS = words(`
  total totalcount totalitems totalresults totalsize totalrecords totalrows totalhits totalelements totalentries
  totalmatches numfound nbhits odatacount`);
export const PAGING_KEYS = words('meta metadata pagination paging pageinfo page links responsemetadata next cursors');
export const MORE_KEYS = words(`
  hasmore more hasnext hasnextpage hasmoreresults moreresults next nextpage nextpagetoken nexttoken nextcursor nextlink
  nexturl nextoffset nextpageurl nextrecordsurl odatanextlink continuationtoken nextcontinuationtoken lastevaluatedkey
  istruncated incompleteresults`);
export const LAST_PAGE_KEYS = words('islast islastpage');
export const PAGE_KEYS = words('page currentpage pagenumber');
export const PAGE_COUNT_KEYS = words('totalpages pages pagecount lastpage');
export const CUT_KEYS = words('truncated contenttruncated outputtruncated partial ispartial');

export const SETTLED_STATUSES = words(`
  open new active inactive on off live final ready available todo do backlog triage closed ticketed valid healthy normal
  idle home away public private received transit vigente activo activa ativo ativa abierto abierta aberto aberta actif
  ouvert aktiv offen 正常 有效 有効`);
/** A status so named is the one that holds, whatever was configured. */
export const IN_FACT = words('effective actual final overall');

/** Such an id belongs to the call, and not to a record. */
export const NAMES_A_BATCH = /batch|bulk|job|request/;
export const COUNTS_RECORDS = /updat|modif|chang|affect|row|insert|creat|add|sav/;
/** An earlier status, or something about the status, such as `status_url`. */
export const NOT_THE_STATUS = /^(?:previous|prev|old|from|last|prior|original)|(?:url|id|at|date)$/;
export const NAMES_A_PAGE = /request|next|link|url/;
export const CONTENT_KEY = /^(?:result|body|response|output|content|text)$/;
export const PRICE_KEY = /^(?:currency|subtotal|tax|shipping|discount)/;
export const PAYLOAD_KEY = /^(?:data|result|response|output|body)$/;
export const IN_FORCE_KEY = /^(?:active|enabled|subscribed)$/;
export const RECORDS_OWN_ERROR = /^(?:fail|decline|last)/;
