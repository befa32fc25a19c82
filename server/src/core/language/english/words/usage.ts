import { wordSet } from '../../../text/fold';

/** Besides the modals, "do not" and the pronouns. */
export const BEFORE_BARE_VERB = wordSet("please let's i'll we'll you'll they'll it'll i'd we'd you'd they'd who");

/** After these, "you" receives what follows and does not do it: "gives you access". */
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

/** The determiners that open nothing but an object, besides "the" and the possessives. "That" may open a clause. */
export const OBJECT_OPENERS = wordSet('a an this these those each every all any another both');

export const BEFORE_BARE_INFINITIVE = wordSet('help helps helped helping go come let make');

/** These determiners also stand alone, as the subject of a verb: "both touch the screen". */
export const PRONOUNS_TOO = wordSet('that these those which what all both some many most');

/** Which of these a verb or an adjective takes is its own affair: "native to", but "built into". */
export const COMPLEMENT_OPENERS = wordSet('to from with that of for about');

export const COUNTING_WORDS = wordSet(`
  first second third next last previous other only single one ones each both between among several many number`);

/** What follows them with no article may be a word, and no thing: "never write whitelist". */
export const VERBS_OF_WORDING = wordSet('say says saying said write type avoid spell replace rename');

/** Things can be "in order" after these: "put them in order to find them". */
export const VERBS_OF_ORDERING = wordSet('put keep kept get got arrange arranged sort sorted list listed');

export const REFERRING_WORDS = wordSet("it its it's itself they them their themselves these those which");

/** What follows them is fixed by the verb: "allows you to go", but "lets you go". */
export const VERBS_WITH_PATTERNS = wordSet(`
  allow let enable permit help make want wish desire need require ask tell say suggest recommend advise prevent avoid
  provide give supply comprise consist include inform notify explain describe replace substitute try attempt`);

/** The word after one of these is spoken of, and not used. */
export const NAMING_WORDS = wordSet(
  'called named termed word words term terms phrase spelling aka formerly labeled labelled',
);

/** The word before one of these is the name of the thing: "the kill command". */
export const NAMED_THINGS = wordSet(`
  command subcommand function method flag option field key property parameter argument attribute keyword variable class
  package module branch tag label header button tab menu namespace prefix suffix directive statement element macro crate
  type verb value setting annotation`);

/** So is a word in lower case before one of these: "the yaml folder". */
export const FILE_THINGS = wordSet('folder directory subdirectory repo repository binary executable extra');

/** A word in lower case after one of these is a program. */
export const VERBS_OF_RUNNING = wordSet('run execute invoke type');

/** Those that open a command, and hardly a sentence. */
export const PROGRAMS = wordSet(`
  apt apt-get brew cargo cd choco conda curl dnf docker dotnet gem git helm kubectl mkdir npm npx pip pip3 pipx pnpm sudo
  systemctl uv wget winget yarn yum`);

export const VERBS_OF_A_PERSON = wordSet(
  'said told asked asks wrote replied thinks thought wants wanted agreed agrees',
);

/** After a hyphen they make an adjective of any noun. So does a participle: "-based". */
export const HYPHEN_SUFFIXES = wordSet(`
  specific like only style aware level compatible friendly wide free native centric first dependent independent ready
  agnostic heavy safe side`);

export const HYPHEN_PREFIXES = wordSet('non pre post per multi cross re un sub anti inter intra ex single');

/** A noun that could be counted, but stands bare after one of these, is in an idiom: "in touch", "on condition". */
export const IDIOM_PREPOSITIONS = wordSet('in on at under off');

/** In "run npm install first" the last word is not a package. */
export const SENTENCE_WORDS = wordSet(`
  first again now once twice later locally instead afterwards here there then fails failed works hangs takes`);

/** Before another noun they say which one is meant, and make no new kind of it: "the parent span". */
export const NOUNS_THAT_ONLY_PICK = wordSet('parent child example sample default custom target draft');

/** "Does the span end?", "let the span end". */
export const BEFORE_SUBJECT_AND_PLAIN_VERB = wordSet("do does did doesn't didn't let lets help helps make makes");

/** They can be nouns, but beside another noun they say when: "send the invoice today". */
export const WORDS_OF_TIME = wordSet(`
  today tomorrow yesterday tonight overnight hourly daily nightly weekly monthly quarterly yearly
  monday tuesday wednesday thursday friday saturday sunday next last`);
