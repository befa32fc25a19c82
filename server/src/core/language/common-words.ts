/**
 * The signs by which languages that share a script are told apart. Each entry has the language's commonest words, and
 * after the bar the letters that few others have. Words that are common in English text or in code are left out.
 */
export const COMMON_WORDS = {
  Latin: {
    de: `der die das den dem des ein eine einen einem einer eines und oder aber ist sind wird werden wurde hat haben
      nicht nie kein keine mit von vom für auf zu zum zur im bei aus nach über auch noch nur wie wenn dass sich sie wir
      ich ihr ihre ihren unser unsere dazu bitte kann können muss diese dieser jeder jede alle
      alles hier jetzt mein meine dein deine zwei drei | äöüß„`,
    es: `el la los las un una unos unas de del en y que es son está están por para con se su sus al lo como más pero
      este esta estos cada puede pueden cuando también hay muy nuestro nuestra | ñ¿¡áíóú`,
    fr: `le la les un une des du de et est sont dans pour que qui sur avec ne pas ce cette ces au aux en se sa ses par
      ou il elle nous vous votre vos notre peut être été chaque mais à | èêçœùâî`,
    it: `il lo la gli le un una uno di della dei delle degli e è che non con sono si da dal nel nella alla al più anche
      questo questa ogni può essere ma viene nostro | àèìòù`,
    pt: `o os um uma de da dos das em na nos nas e é que para por com não se ao à são está mais mas seu sua até pode
      pelo pela este esta cada foi você também aqui seus suas | ãõçáíóúêô`,
    nl: `de het een van en dat die niet met voor op te zijn wordt worden aan er ook als bij naar uit je uw wij deze dit
      kan kunnen heeft hebben maar om geen onze elke nog wel |`,
    tr: `bir ve bu için ile de da olarak daha çok gibi veya ama değil olan mi şu kadar sonra yok lütfen | ğışİçöü`,
    ca: `el la els les un una de dels i és amb per que són aquest aquesta més però també pot | àèòç`,
    cs: `je se na že jsou nebo jako které který být při také ale podle může | řěůčšž`,
    da: `og er det en på til af ikke som der med kan har jeg ved eller fra | æøå`,
    fi: `ja ei että se tai ovat kun mutta myös voi tämä joka kanssa | äö`,
    hu: `az és hogy egy nem van vagy ez meg csak mint kell lehet | őűáíóöü`,
    id: `yang dan di untuk dengan ini itu dari dalam tidak adalah atau pada dapat akan ke oleh |`,
    pl: `w z na się nie jest że oraz lub jak dla są przez od po może który | łąęćńśźż`,
    ro: `și în de la cu pe un o este sunt pentru care din sau mai nu să | ățș`,
    sv: `och är att det en ett på som för med av inte den har kan eller från | äöå`,
    vi: `và của là các có được trong một cho không với những để này | đơưạảếệộ`,
  },
  Cyrillic: {
    ru: 'и в не на что это с по для как или из к от он она мы вы | ыэё',
    uk: 'і та що це з для як або від до ми ви | іїєґ',
    bg: 'и на да се е са за от това като че който които във със |',
    sr: 'и је да се у су за од као који | ђјљњћџ',
  },
};

/** English words that are not common in any other language, so a text with enough of them is English. */
export const SURELY_ENGLISH = `the and that with this are you your from it its by not can which have has or when they their
  there been would should must each if at what how our these`;

export const IN_MANY_LANGUAGES = 'a an as do i in is no so was';

export const ALSO_ENGLISH = `${IN_MANY_LANGUAGES} be for of on to we will all use`;
