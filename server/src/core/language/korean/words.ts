export const FUNCTION_WORDS = `이 그 저 이것 그것 저것 이런 그런 이러한 그러한 여기 거기 것 수 등 및 또는 또한 혹은 그리고 그러나 하지만
  그래서 따라서 즉 각 모든 더 안 못 잘 때 중 위해 위한 대해 대한 통해 의해 같은 있다 있는 없다 없는 한다 하는 하다 된다 되는 이다
  있습니다 합니다 입니다 나 너 우리 저희 무엇 왜 어떻게 어떤 언제 어디 누구`;

/** Particles that another particle may follow, as 에서 in 에서는. */
export const INNER_PARTICLES = `들 에 에서 에게 에게서 한테 께 께서 로 으로 로서 으로서 로써 으로써 와 과 랑 이랑 부터 까지 만 뿐 마다 처럼 보다 만큼
  조차 마저 밖에 대로 끼리 하고 같이`;

export const LAST_PARTICLES = '이 가 을 를 은 는 의 도';

/** The forms of the copula, and the particles that come from it. After a vowel the 이 that opens one may be left out. */
export const COPULAS = `이다 입니다 입니까 이며 이고 이지만 이면 이면서 이라면 이므로 이기에 이기도 이거나 이라 이라고 이라고도 이라는 이라서 이니까
  이나 이든 이든지 이란 이라도 이죠 인 인데 인가 인가요 인지 인지를 인지는 인지에 일 일까 일까요 일지 일수록 임 임을 임에도 이더라도 이네요`;
/** Forms that must keep their 이. Without it they are common endings of other nouns, as in 관리자 and 메시지. */
export const FULL_COPULAS = '이자 이지 이기 이니 이던 이야';
/** What may follow 이었 or 였, the copula's past. */
export const AFTER_PAST = '다 습니다 던 고 지만 으며 는데 기 을 어요 다면';
/** What may follow 이어 or 여. */
export const AFTER_LINK = '야 서 도';
/** After a short word, these endings are just as likely to be part of another word: 로그인, 화면, 재고. */
export const UNCLEAR_ENDINGS = '인 일 임 고 면 라';

/**
 * Each particle's form after a consonant, and its form after a vowel. A longer one is listed before any that it starts
 * with.
 */
export const PARTICLE_PAIRS = `으로/로 을/를 은/는 과/와 이랑/랑 이나/나 이란/란 이라/라 이든/든 이었/였 이어/여 이에요/예요`;

/** These make a verb of a noun, whatever follows them. */
export const VERB_STEMS = '하 했 합니 되 됐 됩니 시키 시킨 시킬 시킵 시켜 시켰 받';
/** These make a verb of a noun only before a particle, one of `AFTER_VERB_FORMS`, or the word's end. */
export const VERB_FORMS = '한 할 함 해 된 될 됨 돼';
export const AFTER_VERB_FORMS = '다 다는 다고 다면 서 야 지 까 까요 수록';

/** These make a compound that keeps the noun's meaning. */
export const SUFFIXES = '화 적 별 용 간 내 상 당 측 형 명 값';
/** The last syllables of particles and verb forms. After one of them a new phrase starts. */
export const PHRASE_ENDS = '은는이가을를의에서로와과도한된할될인던고며면게';
export const NAMING_ENDINGS = '란 이란 라는 이라는 라고 이라고 라고도 이라고도 라 이라';
