/** The plain form, the past, and the participle if it differs from the past. */
export const IRREGULAR_VERBS = `
  arise arose arisen, bear bore borne, beat beat beaten, become became become, begin began begun, bend bent, bet bet,
  bid bid, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred, bring brought,
  broadcast broadcast, build built, burst burst, buy bought, cast cast, catch caught, choose chose chosen, cling clung,
  come came come, cost cost, creep crept, cut cut, deal dealt, dig dug, do did done, draw drew drawn, drink drank drunk,
  drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled,
  fly flew flown, forbid forbade forbidden, forecast forecast, forget forgot forgotten, forgive forgave forgiven,
  freeze froze frozen, get got, give gave given, go went gone, grind ground, grow grew grown, hang hung, have had,
  hear heard, hide hid hidden, hit hit, hold held, hurt hurt, input input, keep kept, know knew known, lay laid, lead led,
  leave left, lend lent, let let, lose lost, make made, mean meant, meet met, output output, pay paid, put put, quit quit,
  read read, ride rode ridden, ring rang rung, rise rose risen, run ran run, say said, see saw seen, seek sought,
  sell sold, send sent, set set, shake shook shaken, shed shed, shoot shot, show showed shown, shrink shrank shrunk,
  shut shut, sing sang sung, sink sank sunk, sit sat, sleep slept, slide slid, speak spoke spoken, speed sped,
  spend spent, spin spun, split split, spread spread, stand stood, steal stole stolen, stick stuck, strike struck,
  sweep swept, swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tell told, think thought,
  throw threw thrown, wake woke woken, wear wore worn, win won, wind wound, write wrote written`;

/** An irregular verb keeps its forms after these prefixes: "overwrote", "reran". */
export const VERB_PREFIXES = ['re', 'un', 'over', 'under', 'out', 'mis', 'with', 'up', 'pre', 'off', 'fore'];

/** The forms that go with one subject and with several. */
export const VERBS_BY_NUMBER: [singular: string, plural: string][] = [
  ['is', 'are'],
  ['was', 'were'],
  ['has', 'have'],
  ['does', 'do'],
  ["isn't", "aren't"],
  ["wasn't", "weren't"],
  ["hasn't", "haven't"],
  ["doesn't", "don't"],
];
