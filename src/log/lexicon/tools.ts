import { words } from '../../text/lexicon/words.js';

// Words in the names of tools.

/** They change a part of a record, and commonly return all of it, with a status that was there before. */
export const EDITING = words(`
  update modify edit set change patch rename assign tag label annotate comment note append attach add remove move link
  actualizar modificar editar cambiar atualizar alterar modifier andern`);
export const CREATING = words(`
  create add new open register log file insert save crear registrar criar creer erstellen anlegen`);
/** With these, a bare "pending" or "processing" says that the work itself has not happened yet. */
export const TAKES_TIME = words(`
  refund payment pay charge transfer wire payout withdrawal deposit booking reservation appointment export import job
  deployment deploy release backup restore migration build message email sms instance cluster database domain post
  limit plan subscription pago reembolso transferencia pagamento paiement virement zahlung`);
/** They end something, so "cancelled", "void" or "expired" is what they are for. */
export const ENDING = words(`
  cancel void revoke delete remove abort stop terminate end close expire reverse undo revert rollback roll kill drop
  unsubscribe deactivate disable withdraw refund return cancelar anular annuler stornieren`);
export const SHELLS = words('bash sh zsh shell terminal powershell stdin');
/** A name made only of these is a shell's too. `device_command` is not. */
export const RUNNERS = words('run execute exec cmd command monitor ssh remote sandbox system local');

export const READING = words(`
  lookup peek tail head cat stat diff explain resolve locate discover detect recommend suggest convert parse extract
  classify evaluate geocode forecast whoami ping screen screenshot snapshot wait sleep poll fetch explore research recall
  obtener buscar consultar listar verificar leer mostrar calcular obter pesquisar ler chercher rechercher lire lister
  consulter obtenir suchen suche lesen abrufen anzeigen prufen`);
/** As the last word of a name these make it a lookup, as in `order_status`, unless it opens with a verb that writes. */
export const READING_ENDINGS = words(`
  get search lookup read fetch status info details history list freebusy availability stats size usage options log logs`);
export const WRITING_OPENINGS = words(`
  set update add create delete remove change edit save send append mark write clear share reset modify put post patch
  import upload purge toggle rotate enable disable record archive cancel submit truncate configure`);
/** A name that holds one of these after `and` or `or` does more than look up, as in `get_or_create_user`. */
export const JOINING = words('and or then');
/** They take a statement or a method, which decides whether a call reads or writes. */
export const CLIENTS = words('sql query db database psql graphql http api fetch rest curl editor replace memory tool');
/** Given a command line, they return a program's output. */
export const PROGRAMS = words('cli git gh kubectl helm docker terraform aws gcloud az npm dbt');
/** A name with no verb that ends in one of these is a lookup. */
export const READING_NOUNS = words(
  'retriever retrieval rag knowledgebase faq wikipedia insights metrics report summary balance weather price rates skill',
);

/** When these answer "scheduled", the work is still to come. */
export const DEFERRABLE = words('send publish post pay payment transfer refund delete cancel deploy');
/** For these, "running" is the work done. `start` is left out: `start_export` is done when the export is. */
export const STARTING = words('instance server service container vm machine timer zone resume restart reboot');
/** Verbs of reading that are as often the thing acted on, or a way to put data in. */
export const NOUNS_TOO = words('load scan');
/** To convert one of these changes a record, where converting a currency only computes. */
export const CONVERTIBLE = words('lead quote trial opportunity prospect estimate account');
export const DECIDING = words('approve reject review sign');
export const SETS_A_STATE = /^(?:mark|turn|set|switch)$/;
export const UNDOING_PREFIX = /^(?:un|de)/;
