import { words } from '../../text/lexicon/words.js';

/** In the lead-in to a fence, these say that the code may be shown for its fault, or in part. */
export const FAULT_WORDS = words('error errors fails fail failing bug typo missing excerpt fragment truncated partial');
/** In the lead-in to a fence, these say that its own names are stand-ins. */
export const EXAMPLE_WORDS = words('example examples e.g instance suppose imagine assuming say sketch');
export const INSTALL_WORDS = words('install installs installing');
/** Together, one word of each says to add a dependency. */
export const NEED_WORDS = words('add adding added requires need needs installed');
export const DEPENDENCY_WORDS = words('dependency dependencies package packages crate gem library');
/** After these, a name is the means or the place of a creation and not its object. */
export const MEANS_WORDS = words('with using via through to from in by call calling of');
export const PRESENCE_WORDS = words('already existing not no');
export const CREATION_WORDS = words(`
  create creates created creating add adds added adding write define implement introduce new rename extract`);
/** A name with one of these words in it stands for something of the reader's. */
export const STAND_IN_WORDS = words(`
  my your some something somewhere foo bar baz qux example sample dummy placeholder whatever stuff thing other another
  xxx xyz myapp mypackage mymodule mylib myproject yourapp yourapplication yourpackage yourproject`);
/** A comment that labels the code under it as how things were. */
export const FORMER_LABEL = /^before\W*$/i;
