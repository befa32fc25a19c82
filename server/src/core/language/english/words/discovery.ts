import { wordSet } from '../../../text/fold';

/** Keywords, and the verbs, adjectives and asides of technical English. No term contains one. */
export const FILLER_WORDS = wordSet(`
  across add added adding additional allow allowed allows along already always another anything anywhere around
  available avoid based become becomes best better called calling calls certain come comes common consider contain
  containing contains correct corresponding create created creates creating current define defined defines
  different ensure ensures entire etc even ever everything exist existing exists expect expected first following found
  full get gets getting give given gives go goes good happen happens has however ie eg ignore including includes
  inside instead invalid keep know known last later less let lets like longer look looks made make makes making mean
  means missing multiple necessary need needed needs never new next none nothing often old one ones otherwise outside
  pass passed passing please possible previous provide provided provides rather relevant remove removed removes
  require required requires returned returning returns running runs see sets several should similar something sometimes
  specific specified specify still sure take takes therefore thing things three throws todo fixme try two unknown use
  used useful uses using valid various vs want way ways well whatever whenever works itself themselves
  today tomorrow tonight yesterday

  bool boolean const def elif elsif enum esac extends false fi fn func impl implements instanceof isinstance keyof
  mut nil null nullptr pub readonly self sizeof struct super true typedef typeof undefined var void
`);

/** Words that every program and manual uses. They are specific to a project only as part of a longer term. */
export const GENERIC_WORDS = wordSet(`
  abstract access addr api app apps application arg argument arr array ascii assert assertion async asynchronous attr
  attribute await bar base basic baz behavior behaviour bit body boilerplate break browser buf buffer bug build byte
  call callback caller case catch cb change char character check child class cli close code codebase command comment
  condition config configuration console constant constructor content continue copy count css ctx cwd data date debug
  declaration default delete dependency deprecated describe description detail dev developer development dict
  dictionary dir directory doc document documentation element empty end entry env environment equal err error example
  exception export expression extension fail failure faq feature field file filename filepath final find fix flag
  float folder foo format function git github global guide handle handler header helper hostname html http https id
  identifier idx impl implementation import index info information init initial input install installation instance
  int integer interface internal introduction issue item iter iterator javascript js json key keyword kind kwarg
  lambda len length level lib library licence license line link list literal local log logger logic loop main map max
  md message method min mock mode module msg name namespace newline node noop note npm num number obj object ok open
  operation operator opt option optional output overview package param parameter parent parse part path pathname
  pattern pointer pos prefix print private problem process program project promise property protected prototype ptr
  public python read readme reason ref reference regex regexp repo req request res resolve response result
  ret return run runtime script section set setting setup simple single size source spec src start statement static
  status stderr stdin stdout step str string subclass suffix summary support switch synchronous syntax system temp
  test text throw time timeout tmp tool traceback troubleshooting ts tuple type typescript uint unit update uri url
  usage user utf util utility val value variable version warning whitespace word work wrapper write xml yaml yield
`);

/**
 * The parts and layers of programs in any framework. In a type's name that ends in one, the words before it are the
 * subject.
 */
export const ROLE_WORDS = wordSet(`
  accessor adapter aggregate assembler bean builder command component config configuration context controller converter
  dao decorator dispatcher domain dto entity event exception executor facade factory fake fixture form formatter handler
  helper id impl infrastructure interceptor layer listener loader manager mapper middleware migration mixin mock model module
  parser presenter provider query registry repository request resolver response scheduler serializer service
  specification startup stub template test util validator view widget wrapper
`);

/** Nobody looks these up in a project's glossary. */
export const COMMON_KNOWLEDGE = wordSet(`
  ai aws cd cdn ci cpu crud csv db dns dom gb gpu gui ide io ip jar jdk jvm kb mb ms os pc pdf png pr ram rest sdk sql
  ssh ssl svg tcp tls udp ui utc uuid ux vm
  android apache bash chrome docker eslint firefox google gradle java kotlin linux macos maven microsoft php pnpm ruby rust
  safari slack unix yarn
`);

export const BEFORE_NOUN = wordSet(`
  a an the this these those each every any some no another your our their its my all other own new
  of in on for with from by about during without into per via between after before`);
