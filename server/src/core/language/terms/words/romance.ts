import type { TermGrammar } from '../term-grammar';

/** "facture", "machine virtuelle", "composant parent", "base de données", "base de données relationnelle". */
const SHAPES = 'N NA NN NLN NLX NLA NLNA NLXA NLAA';

export const FRENCH_TERMS: TermGrammar = {
  shapes: SHAPES,
  links: 'de d du à en par sans',
  beforeNouns: `le la les l un une des du au aux ce cet cette ces chaque quelques plusieurs aucun aucune mon ma mes son
    sa ses notre nos votre vos leur leurs`,
  beforeVerbs: 'je j tu il elle on nous vous ils elles ne n se s qui cela peut peuvent doit doivent pouvez devez',
  afterVerbs: 'le la les l un une des ce cette ces votre vos pas',
  nounEndings: 'tion tions sion sions ité ités ance ances ence ences ements',
  adjectiveEndings: `if ifs tive tives sive sives el els elle elles al ale ales aux ique iques able ables ible ibles aire
    aires oire oires eux euse euses é és ée ées nu nue nus nues ant ants ante antes ente entes ier ière erne ernes ète ètes`,
  verbEndings: 'er ir ez ons ent ait ra ront oir dre ttre ire',
  fillers: `an année approche aspect avantage besoin but cadre cas chapitre chose côté cours début détail
    différence effet ensemble étape exemple façon fait fin fois gens idée inconvénient introduction lieu manière
    moment moyen nombre objectif partie personne plupart possibilité question raison rapport remarque résumé section sein
    sens situation sorte suite sujet terme utilisation aide
    actuel actuelle ancien ancienne autre bien bon bonne certain certaine correspondant dernier dernière deux deuxième
    différent différente disponible existant existante grand grande important importante meilleur meilleure
    mêmes nécessaire nombreux nombreuse nouveau nouvel nouvelle particulier petit petite possible précédent précédente
    premier première principal principale propre seul seule simple spécifique suivant suivante supplémentaire tel telle
    trois utile utilisé utilisée ci-dessous ci-dessus faire`,
  generic: `application argument attribut base bibliothèque champ changement chemin classe code commande comportement
    concept configuration contenu développement développeur document documentation donnée dossier élément entreprise
    environnement équipe erreur fichier fonction fonctionnalité format forme guide information installation instance
    langage lien ligne liste logiciel méthode mode modification module niveau nom objet opération option outil page
    paramètre point problème processus programme projet propriété répertoire résultat solution syntaxe système tâche temps
    test texte travail type utilisateur valeur variable version`,
};

export const SPANISH_TERMS: TermGrammar = {
  shapes: SHAPES,
  links: 'de del en sin por a',
  beforeNouns: `el la los las un una unos unas al del este esta estos estas ese esa cada otro otra otros otras su sus mi
    mis tu tus nuestro nuestra nuestros nuestras algún alguna algunos algunas cualquier varios varias`,
  beforeVerbs: 'se me te nos le les lo yo tú usted no que puede pueden puedes debe deben debes',
  afterVerbs: 'el la los las un una este esta su sus tu tus',
  nounEndings: 'ción ciones sión siones dad dades miento mientos encia encias aje ajes',
  adjectiveEndings: `al ales ivo iva ivos ivas ico ica icos icas ble bles ado ada ados adas ido ida idos idas oso osa osos
    osas ario aria arios arias nte ntes uo ua uos uas rno rna rnos rnas oto ota`,
  verbEndings: 'ar er ir ando iendo an en amos emos imos rá rán ó rse rlo rla rlos rlas mente',
  fillers: `año aspecto cabo cantidad capítulo caso conjunto continuación cosa detalle día diferencia ejemplo embargo
    enfoque fin final forma gente hecho idea introducción lado lugar manera mayoría medida modo momento necesidad nota
    objetivo par parte paso persona posibilidad pregunta propósito razón resumen sección sentido serie situación tema
    término través uso ventaja desventaja vez
    actual adicional anterior buen bueno buena cierto cierta cualquier diferente disponible distinto distinta dos
    específico específica existente gran grande importante mayor mejor mismo misma mucho mucha múltiple necesario
    necesaria nuevo nueva pequeño pequeña posible primer primero primera principal propio propia segundo segunda siguiente
    simple sola tal tres último última único única útil varios varias`,
  generic: `aplicación archivo argumento atributo base biblioteca cambio campo carpeta clase código comando comportamiento
    concepto configuración contenido dato desarrollador desarrollo directorio documentación documento elemento empresa
    enlace entorno equipo error fichero formato función funcionalidad guía herramienta información instalación instancia
    lenguaje librería línea lista método módulo nivel nombre número objeto opción operación página paquete parámetro
    problema proceso programa propiedad proyecto prueba punto resultado sistema software solución tarea texto tiempo tipo
    trabajo usuario valor variable versión`,
};

export const ITALIAN_TERMS: TermGrammar = {
  shapes: SHAPES,
  links: 'di d del dei della delle da a in',
  beforeNouns: `il lo la i gli le l un uno una del dello della dei degli delle dell al allo alla ai agli alle all dal
    dalla dai dalle dall nel nello nella nei negli nelle nell sul sulla sui sulle sull questo questa questi queste ogni
    suo sua tuo tua loro nostro nostra`,
  beforeVerbs: 'si ci vi mi ti ne non che può possono puoi deve devono devi',
  afterVerbs: 'il lo la i gli le l un uno una questo questa',
  nounEndings: 'zione zioni sione sioni ità mento menti enza enze aggio',
  adjectiveEndings: `ale ali ivo iva ivi ive ico ica ici iche bile bili ato ata ati ate ito ita iti ite uto uta oso osa
    osi ose ario aria ari arie nte nti uo ua ue rno rna rni rne`,
  verbEndings: 'are ere ire ando endo ano ono iamo rà ranno rsi rlo rla rli rle isce mente',
  fillers: `anno approccio aspetto bisogno capitolo caso cosa dettaglio differenza domanda esempio fatto fine forma giorno
    grado idea inizio insieme interno introduzione lato maniera modo momento motivo necessità nota obiettivo parte passo
    passaggio persona possibilità quantità ragione scopo seguito senso serie sezione situazione svantaggio termine uso
    utilizzo vantaggio volta
    altro altra attuale buon buono buona certo corrente disponibile diverso diversa due esistente grande importante
    maggior maggiore migliore molti molte necessario necessaria nuovo nuova piccolo piccola possibile precedente primo
    prima principale proprio propria qualsiasi secondo seguente semplice singolo singola specifico specifica stesso stessa
    successivo tale tre ultimo ultima unico unica utile vari varie`,
  generic: `ambiente applicazione argomento attributo azienda base campo cartella classe codice comando comportamento
    concetto configurazione contenuto dato documentazione documento elemento errore file formato funzionalità funzione
    guida informazione installazione istanza lavoro libreria linguaggio lista livello metodo modifica modulo nome numero
    oggetto operazione opzione pacchetto pagina parametro problema processo progetto programma proprietà punto riga
    risultato sistema software soluzione strumento sviluppatore sviluppo team tempo test testo tipo utente valore
    variabile versione`,
};

export const PORTUGUESE_TERMS: TermGrammar = {
  shapes: SHAPES,
  links: 'de do da em sem por',
  beforeNouns: `o a os as um uma uns umas do da dos das no na nos nas num numa ao aos à às pelo pela pelos pelas este esta
    estes estas esse essa esses essas deste desta desse dessa neste nesta cada seu sua seus suas nosso nossa qualquer`,
  beforeVerbs: 'se eu ele ela eles elas você vocês não que pode podem deve devem',
  afterVerbs: 'o os as um uma este esta esse essa seu sua seus suas',
  nounEndings: 'ção ções são sões dade dades mento mentos ência ências agem agens',
  adjectiveEndings: `al ais ivo iva ivos ivas ico ica icos icas vel veis ado ada ados adas ido ida idos idas ído ída ídos
    ídas oso osa osos osas ário ária ários árias nte ntes uo ua rno rna rnos rnas`,
  verbEndings: 'ar er ir ando endo indo am em amos emos imos rá rão ou mente -lo -la -los -las -se',
  fillers: `abordagem ano aspecto capítulo caso coisa conjunto detalhe dia diferença etapa exemplo fato fim final forma
    ideia início introdução lado lugar maioria maneira medida meio modo momento motivo necessidade nota objetivo parte
    partir passo pergunta pessoa possibilidade quantidade razão resumo seção sentido série situação termo uso vantagem
    desvantagem vez entanto longo
    abaixo acima adicional anterior atual bom boa certo diferente disponível diversos diversas dois duas específico
    específica existente grande importante maior melhor mesmo mesma muitos muitas necessário necessária novo nova pequeno
    pequena possível primeiro primeira principal próprio própria próximo próxima qualquer seguinte segundo simples três
    último última único única útil vários várias`,
  generic: `alteração ambiente aplicação aplicativo argumento arquivo atributo base biblioteca campo classe código comando
    comportamento conceito configuração conteúdo dado desenvolvedor desenvolvimento diretório documentação documento
    elemento empresa equipe erro ferramenta ficheiro formato função funcionalidade guia informação instalação instância
    linguagem linha lista método módulo mudança nível nome número objeto opção operação pacote página parâmetro pasta
    ponto problema processo programa projeto propriedade resultado sistema software solução tarefa tempo teste texto tipo
    trabalho usuário utilizador valor variável versão`,
};
