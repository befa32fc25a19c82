import { wordSet } from '../../../text/fold';

/**
 * For each British spelling in `REGIONAL_SPELLINGS`, the words that it applies to. In others, such as "four" and
 * "filling", the change would make a different word.
 */
export const REGIONAL_WORDS: Record<string, RegExp> = {
  our: /...our(?:s|ed|ing|al|ally|abl[ey]|ites?|ful|hoods?)?$/,
  is: /...is(?:e[sd]?|ers?|ing|able|ations?|ational)$/,
  ys: /..lys(?:ed?|ers?|ing)$/,
  ll: /[aeiou][^aeiou]+[ae]ll(?:ed|ing|ers?)$/,
  tre: /(?:cen|li|thea|.me)tres?$/,
  ence: /(?:lic|def|off)ences?$/,
  ogue: /(?:cat|an)alogues?$/,
  grey: /^grey/,
  gement: /dgements?$/,
  artef: /^artef/,
};

/** Words that become a different word without their hyphen. */
export const KEPT_APART = wordSet(`
  re-sign re-sent re-cover re-form re-lease re-solve re-store re-sort re-serve re-press re-pair re-place re-call re-count
  re-collect re-present re-mark re-move re-search re-side re-source re-strain re-treat re-turn re-view re-cord re-port
  re-lay re-act re-quest re-fuse re-ply re-prove re-tire re-creation co-op un-ionized multi-ply pre-tend pre-serve
  pre-position pre-text in-valid in-form in-sight in-stance in-tern in-come de-sign de-fault
  no-table a-side per-form per-son per-use on-to in-to an-other the-me`);

/** Phrases that mean something else when written as one word: "a new line", "some time". */
export const OPEN_PHRASES = wordSet(`
  new_line every_day every_one some_time long_time short_hand high_light main_line
  right_hand main_stream short_coming broad_cast good_will new_comer
  common_place real_world left_over`);

/** Prefixes and adverbs that can open a compound which is written with a space: "back end", "sub folder". */
export const COMPOUND_OPENERS = wordSet('back front sub multi non pre auto meta micro mono inter semi');
