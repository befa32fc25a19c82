/** The English of pull requests. A contraction is listed as it is read: "didn't" as "did not", "I'll" as "i will". */
import { wordSet } from '../../../text/fold';

const phrases = (list: string): string[][] => list.split(',').map((phrase) => phrase.trim().split(/\s+/));

/** What stands where an answer should. */
export const PLACEHOLDERS = phrases(`
  tbd, tbc, tba, todo, to do, fixme, wip, x, xx, xxx, placeholder, no response, fill in, fill me in, fill this in, sorry`);

export const NONE = phrases('none, no, nope, nil, nothing, n/a, na, n a, not applicable, ❌');

/** The work of seeing to an item. Every form of these verbs counts. */
export const CHORES = wordSet(`
  add address assess attach benchmark capture check complete consider create decide define determine discuss do document
  draft evaluate file finish handle implement include investigate look measure plan post prepare profile provide record
  review run set start take test think try update upload validate verify work write`);

/** After "will" or "need to", these put a thing off whatever follows them. */
export const PONDERING = phrases(`
  follow up, think, figure, look into, sort out, work out, fill in, fill this, get to, get back, come back, circle back,
  revisit, decide, discuss, determine, investigate, find out, ask`);

/** Before a verb, these say that its work lies ahead. */
export const INTENTIONS = phrases(`
  will, need to, needs to, have to, has to, going to, plan to, planning to, intend to, yet to, should, must, to`);

/** These say that something is for another time. */
export const LATER = phrases(`
  later, soon, shortly, tomorrow, eventually, afterwards, yet, still, follow up, followup, next sprint, next week,
  next pr, next iteration, separate pr, another pr, future pr, separately, before merge, before merging, after merge,
  at some point, some day, another day, once, when i, for now, todo, tbd, to follow, to come`);

/** Said of an item, these tell that it is not there. */
export const UNDONE = phrases(`
  todo, tbd, tbc, tba, wip, to follow, to come, will follow, will come, not yet, none yet, nothing yet, not sure, unsure,
  no idea, no clue, do not know, dunno, no time, ran out of time, not had time, not had a chance, not have time,
  not get to, not get around, not get round, not got to, not got around, not got round, not gotten, not bother, not ready,
  forgot, in progress, work in progress, working on it, waiting on, waiting for, awaiting, coming soon, on my list`);

/** The same, where they do not describe a noun: "Tests are missing", but not "Missing rows are skipped". */
export const UNDONE_STATES = wordSet(`
  missing lacking absent pending outstanding skipped skipping omitted deferred postponed unknown unclear undecided untested
  undocumented coming incoming forthcoming`);

/** Right before an item, these say that there is none of it. */
export const ABSENT = wordSet('no zero without neither nor');

/** And these that it is owed. */
export const OWED = phrases(`
  todo, fixme, tbd, lacks, lack, lacking, missing, needs, still need, skipped, skipping, omitted, forgot, left out,
  deferred, postponed, pending, no time for, ❌, ✗, ✘`);

/** They say nothing by themselves at the start of a clause. */
export const LEAD_INS = wordSet(`
  i we it this that these they there is are am was were be been has have had did the a an sorry honestly unfortunately
  actually really just also currently probably maybe left planned`);

/** After an item, these still name the item: "test coverage". */
export const OWN_NOUNS = wordSet('plan plans coverage cases suite work entry section review script steps notes md');

/** Of these, the best that can be said is that there are none. */
export const EFFECTS = wordSet(`
  change risk regression impact effect concern issue limitation deprecation implication dependency downtime drawback`);

/** These open a reason, or show that what follows is one. */
export const REASONS = wordSet(`
  because since as only just nothing purely pure existing already unchanged identical internal needed necessary required`);

/** A reason with one of these is no reason to do without. */
export const EXCUSES = wordSet('time forgot lazy busy hurry rush deadline sorry');

/** These tell of work that was done. */
export const DONE = wordSet(`
  added adds wrote updated updates ran checked verified confirmed tested measured covered cover covers pass passes passed
  fixed fixes restored restores filled attached works`);

export const WAIVERS = phrases('n/a, not applicable, not needed, not required, not necessary, none needed, no need');

/** A template's prompt opens with one of these. */
export const ASKING = wordSet(`
  describe explain summarize summarise outline say tell state specify mention list provide add include insert paste put
  enter write link attach replace drag give note document fill delete remove`);

/** And it speaks to the writer with one of these. */
export const ADDRESSING = phrases('your, here, if applicable, if any, this section, this pr, this change, the changes');

export const QUESTION_WORDS = wordSet('how what why which who whether any');

/** Labels that divide one answer. */
export const PARTS = wordSet('before after old new light dark desktop mobile steps expected actual result unit manual');

/** In a heading, these mark a section that may stay empty. */
export const OPTIONAL_HEADINGS = phrases(`
  optional, if, where applicable, when applicable, as applicable, where relevant, as needed, additional, other,
  anything else, further, misc, special notes, notes for, note to, notes to`);

/** And so do these in its prompt. */
export const OPTIONAL_PROMPTS = phrases(`
  optional, optionally, if applicable, if appropriate, if relevant, if any, where applicable, delete this section,
  remove this section, skip this section, delete if, remove if, leave blank, leave empty, leave this`);
