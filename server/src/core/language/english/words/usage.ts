import { wordSet } from '../../../text/fold';

/** Words that a bare verb follows, besides the modals, "do not" and the pronouns. */
export const BEFORE_BARE_VERB = wordSet("please let's i'll we'll you'll they'll it'll i'd we'd you'd they'd who");

/** After these verbs, "you" is an object, so the next word is not its verb: "gives you access". */
export const VERBS_OF_GIVING = wordSet(`
  give gives giving gave grant grants offer offers send sends sent show shows save saves cost costs tell tells`);

export const BEFORE_INFINITIVE = wordSet(`
  how want wants wanted need needs needed have has had able going try tries trying tried order ought likely tend tends
  ready decide decided forget forgot remember sure possible not wish seem seems
  used enough unable required allowed you`);

export const ADVERBS = wordSet(
  'not also never always often just still then only now even sometimes first already again',
);

export const NOT_ADVERBS = wordSet(`
  apply supply reply rely multiply comply imply assembly family anomaly daily weekly monthly quarterly yearly hourly
  nightly early friendly costly likely timely ugly`);

/**
 * Determiners that can only open an object, besides "the" and the possessives. "That" may open a clause, so it is left
 * out.
 */
export const OBJECT_OPENERS = wordSet('a an this these those each every all any another both');

export const BEFORE_BARE_INFINITIVE = wordSet('help helps helped helping go come let make');

/** These determiners also stand alone, as the subject of a verb: "both touch the screen". */
export const PRONOUNS_TOO = wordSet('that these those which what all both some many most');

/** Words that a verb or an adjective selects, so a replacement may need another: "native to", but "built into". */
export const COMPLEMENT_OPENERS = wordSet('to from with that of for about');

export const COUNTING_WORDS = wordSet(`
  first second third next last previous other only single one ones each both between among several many number`);

/** After these verbs, a noun with no article may be the word itself, and not the thing: "never write whitelist". */
export const VERBS_OF_WORDING = wordSet('say says saying said write type avoid spell replace rename');

/** After these verbs, "in order" may be literal: "put them in order to find them". */
export const VERBS_OF_ORDERING = wordSet('put keep kept get got arrange arranged sort sorted list listed');

export const REFERRING_WORDS = wordSet("it its it's itself they them their themselves these those which");

/** Verbs that each require their own construction: "allows you to go", but "lets you go". */
export const VERBS_WITH_PATTERNS = wordSet(`
  allow let enable permit help make want wish desire need require ask tell say suggest recommend advise prevent avoid
  provide give supply comprise consist include inform notify explain describe replace substitute try attempt`);

/** The word after one of these is being talked about, and not used. */
export const NAMING_WORDS = wordSet(
  'called named termed word words term terms phrase spelling aka formerly labeled labelled',
);

/** The word before one of these is the name of the thing: "the kill command". */
export const NAMED_THINGS = wordSet(`
  command subcommand function method flag option field key property parameter argument attribute keyword variable class
  package module branch tag label header button tab menu namespace prefix suffix directive statement element macro crate
  type verb value setting annotation`);

/** A word in lower case before one of these is a name too: "the yaml folder". */
export const FILE_THINGS = wordSet('folder directory subdirectory repo repository binary executable extra');

/** A word in lower case after one of these is a program. */
export const VERBS_OF_RUNNING = wordSet('run execute invoke type');

/** Programs whose names open a command, and hardly ever a sentence. */
export const PROGRAMS = wordSet(`
  apt apt-get brew cargo cd choco conda curl dnf docker dotnet gem git helm kubectl mkdir npm npx pip pip3 pipx pnpm sudo
  systemctl uv wget winget yarn yum`);

export const VERBS_OF_A_PERSON = wordSet(
  'said told asked asks wrote replied thinks thought wants wanted agreed agrees',
);

/** After a hyphen, these make an adjective of any noun, as a participle such as "-based" also does. */
export const HYPHEN_SUFFIXES = wordSet(`
  specific like only style aware level compatible friendly wide free native centric first dependent independent ready
  agnostic heavy safe side`);

export const HYPHEN_PREFIXES = wordSet('non pre post per multi cross re un sub anti inter intra ex single');

/** A countable noun with no article after one of these is part of an idiom: "in touch", "on condition". */
export const IDIOM_PREPOSITIONS = wordSet('in on at under off');

/** Words that end a command inside a sentence. In "run npm install first" the last word is not a package. */
export const SENTENCE_WORDS = wordSet(`
  first again now once twice later locally instead afterwards here there then fails failed works hangs takes`);

/** Nouns that only say which one of the next noun is meant, and form no compound with it: "the parent span". */
export const NOUNS_THAT_ONLY_PICK = wordSet('parent child example sample default custom target draft');

/** Verbs that a subject and then a verb without its -s follow: "does the span end?", "let the span end". */
export const BEFORE_SUBJECT_AND_PLAIN_VERB = wordSet("do does did doesn't didn't let lets help helps make makes");

/** These can be nouns, but beside another noun they give a time: "send the invoice today". */
export const WORDS_OF_TIME = wordSet(`
  today tomorrow yesterday tonight overnight hourly daily nightly weekly monthly quarterly yearly
  monday tuesday wednesday thursday friday saturday sunday next last`);
