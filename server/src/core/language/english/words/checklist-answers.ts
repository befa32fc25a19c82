/** The English of pull requests. A contraction is listed as it is read: "didn't" as "did not", "I'll" as "i will". */
import { wordSet } from '../../../text/fold';

export const phrases = (list: string): string[][] => list.split(',').map((phrase) => phrase.trim().split(/\s+/));

/** What writers leave in place of an answer. */
export const PLACEHOLDERS = phrases(`
  tbd, tbc, tba, todo, to do, fixme, wip, x, xx, xxx, placeholder, no response, fill in, fill me in, fill this in, sorry`);

export const NONE = phrases('none, no, nope, nil, nothing, n/a, na, n a, not applicable, ❌');

/** Verbs for making what an item asks for. Every form of them counts. */
export const MAKING = wordSet(`
  add address attach capture complete create define do document draft file finish handle implement include plan post
  prepare provide record start take update upload wire write`);

/** Verbs for looking into an item. */
export const CHECKING = wordSet(`
  agree analyse analyze assess audit benchmark check confirm consider cover decide determine discuss estimate evaluate
  investigate look measure profile review test
  think try validate verify`);

/** After "will" or "need to", these postpone an item, whatever follows them. */
export const PONDERING = phrases(`
  follow up, think, figure, look into, sort out, work out, fill in, fill this, get to, get back, come back, circle back,
  revisit, decide, discuss, determine, investigate, find out, ask`);

/** Before a verb, these say that the work is not done yet. */
export const INTENTIONS = phrases(`
  will, need to, needs to, have to, has to, going to, plan to, planning to, intend to, yet to, should, must, forgot to`);

/**
 * After "I" or "we", these admit to any verb but those in `HARMLESS`. The promises below take any but those in `USING`.
 */
export const FIRST_PERSON_ADMISSIONS = phrases('have not');

export const FIRST_PERSON_PROMISES = phrases('have to, need to, plan to, intend to, am planning to, hope to');

/** With these verbs, "I have not…" is good news: "I have not noticed any latency". */
export const HARMLESS = wordSet(`
  affect alter break cause change enable encounter find hit identify introduce modify need notice observe receive remove run see
  spot touch use`);

/** With these verbs, a plan is itself the answer: "We plan to watch the dashboard". */
export const USING = wordSet(`
  accept apply check deploy disable enable flip follow keep monitor rely remove reuse run ship stay turn use watch`);

/** Phrases that put something off to another time. */
export const LATER = phrases(`
  later, soon, shortly, tomorrow, eventually, afterwards, yet, still, follow up, followup, next sprint, next week,
  next pr, next release, next iteration, separate pr, another pr, future pr, separately, before merge, before merging, after merge,
  after launch, in a bit, at some point, some day, another day, once i, once this, when i, for now, todo, tbd, to follow, to come`);

/** Phrases that say that an item is not there yet. */
export const UNDONE = phrases(`
  tbd, tbc, tba, to do, to follow, to come, will follow, will come, not yet, none yet, nothing yet, not sure, unsure,
  no idea, no clue, do not know, dunno, no time, ran out of time, not had time, not had a chance, not have time,
  not get to, not get around, not get round, not got to, not got around, not got round, not gotten, not bother, not ready, not in place,
  still needed, still owe, work in progress, working on it, waiting on, waiting for, coming soon, on my list,
  not set up, not been set up, to be set up, out of date, punt, punting, punted, holding off, putting off, putting this off,
  figuring, looking into, thinking about, hard to say, can wait, out of scope for now,
  leaving this for, leaving it for, remains to be, open question, good question, under discussion, under investigation,
  needs work, needs more work, needs a look, would be nice`);

/**
 * Words that say that an item is not there, unless they describe a noun: "Tests are missing", but not "Missing rows are
 * skipped".
 */
export const UNDONE_STATES = wordSet(`
  missing lacking absent pending outstanding skipped skipping omitted deferred postponed unknown unclear undecided untested
  undocumented coming incoming forthcoming outdated todo wip forgot awaiting progress`);

/** Right before an item, these say that there is none of it. */
export const ABSENT = wordSet('no zero without neither nor');

/** Right before an item, these say that it is still to do. */
export const OWED = phrases(`
  todo, fixme, tbd, lacks, lack, lacking, missing, needs, still need, skipped, skipping, omitted, forgot, left out,
  owe, owe you, ignored, deferred, postponed, pending, no time for, of time for, ❌, ✗, ✘`);

/** Filler words that are skipped at the start of a clause. */
export const LEAD_INS = wordSet(`
  i we it this that these they there is are am was were be been has have had did the a an sorry honestly unfortunately
  actually really just also currently now probably possibly maybe left planned`);

/** Nouns that can follow an item's name without changing its meaning: "test coverage". */
export const OWN_NOUNS = wordSet(
  'plan plans coverage cases suite work entry section review audit script steps notes numbers md',
);

/** Things of which "none" is good news. */
export const EFFECTS = wordSet(`
  change risk regression impact effect concern issue limitation deprecation implication dependency downtime drawback
  vulnerability latency overhead exception error bug incompatibility mode slowdown difference`);

/** Words that open a reason, or show that a clause is one. */
export const REASONS = wordSet(`
  because since as only just nothing purely pure existing already unchanged identical internal needed necessary required
  minor trivial typo cosmetic`);

/** A sentence about the change itself opens with one of these. */
export const THE_CHANGE = phrases('it, this, the change, the existing, existing, only, just, nothing, pure, purely');

/** Words that show that the reason came first: "Nothing on screen changes, so no screenshots." */
export const CONSEQUENCES = wordSet('so therefore hence thus');

/** Between a negation and a verb, these admit that the work was not done: "no time to add tests". */
export const OCCASIONS = phrases('time to, chance to, around to, round to');

/** A reason with one of these words is only an excuse. */
export const EXCUSES = wordSet('time forgot lazy busy hurry rush deadline sorry');

/** Verbs that report work that was done. */
export const DONE = wordSet(`
  added adds wrote updated updates ran checked verified confirmed tested measured covered cover covers pass passes passed
  fixed fixes restored restores filled attached works`);

export const WAIVERS = phrases(
  'n/a, na, not applicable, not needed, not required, not necessary, none needed, no need',
);

/** A template's prompt opens with one of these, and then speaks to the writer or asks a question. */
export const ASKING = wordSet(
  'describe explain summarize summarise outline say tell state specify mention list provide',
);

export const ADDRESSING = phrases(
  'you, your, here, if applicable, if any, this section, this pr, this change, the changes',
);

/** These verbs also open summaries of a change. So they mark a prompt only before one of `BLANKS`, or with "here". */
export const PUTTING = wordSet(
  'add include insert paste put enter write link attach replace drag drop fill delete remove',
);

export const BLANKS = phrases('your, this section, any relevant, any other, any additional');

export const CHOOSING = phrases('pick one, choose one, select one, delete as appropriate, yes/no, yes / no');

/** Headings over a list of what is not done. */
export const OWED_HEADINGS = phrases(`
  todo, todos, to do, still to do, left to do, follow up, follow ups, future work, remaining work, not done, not done yet`);

export const QUESTION_WORDS = wordSet('how what why which who whether any');

/** Labels that divide one answer. */
export const PARTS = wordSet('before after old new light dark desktop mobile steps expected actual result unit manual');

/** In a heading, these mark a section that may stay empty. */
export const OPTIONAL_HEADINGS = phrases(`
  optional, if, where applicable, when applicable, as applicable, where relevant, as needed, additional, other,
  anything else, further, misc, special notes, notes for, note to, notes to`);

/** Anywhere in a section's prompt, these also show that it may stay empty. */
export const DISMISSALS = phrases(`
  delete this section, remove this section, skip this section, omit this section, section is not needed, no need to,
  section is optional, leave blank, leave empty, leave this, leave it blank, leave it empty`);

/** These also mark an optional section, but only in its prompt's first sentence. Later they may be about a detail. */
export const CONDITIONS = phrases(
  'optional, if applicable, if appropriate, if relevant, if any, where applicable, delete if, remove if',
);
