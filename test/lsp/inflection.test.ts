import { describe, expect, it } from 'vitest';
import { terminal } from '../support/cli';
import { CONFIG } from '../support/contexts';
import { inMemory } from '../support/memory-server';

/** Each entry is a name, and after a `<` its avoided terms. The files' names are no terms. */
function glossary(language, entries, lens = {}) {
  const pages = entries.map((entry, index) => {
    const [name, avoided] = entry.split(' < ');
    return [`kg/c${index}.md`, `# ${name}\n${avoided ? `\navoid:: ${avoided}\n` : ''}`];
  });
  return { ...Object.fromEntries(pages), [CONFIG]: JSON.stringify({ lens: { language, ...lens } }) };
}

/** The words that Link Terms links. */
const linked = async (editor, text) =>
  Array.from((await editor.linkAll(text)).matchAll(/\[([^\]]+)\]\(/g), (m) => m[1]);
const warned = async (editor, text, name = undefined) =>
  (await editor.diagnostics(text, 'avoided-term', name)).map((found) => found.text);
const quickFix = async (editor, marked) => Object.values(await editor.actions(marked))[0];

async function fixed(files, text) {
  const shell = terminal({ ...files, 'a.md': text });
  await shell.run(['check', '--fix', 'a.md']);
  return shell.read('a.md');
}

describe('inflected terms', () => {
  const FORMS = {
    de: {
      Warenkorb: ['Warenkorbs', 'Warenkörbe', 'Warenkörben'],
      'Offene Rechnung': ['offenen Rechnungen'],
      Gästehaus: ['Gästehäusern'],
      Lieferungen: ['Lieferung'],
      Straße: ['Strassen'],
      Verantwortlicher: ['Verantwortlichen'],
      Pod: ['Pods'],
      API: ['APIs'],
      Policy: ['Policies'],
    },
    es: { Aplicación: ['aplicaciones'], Imagen: ['imágenes'], Raíz: ['raíces'], 'Redes virtuales': ['red virtual'] },
    fr: {
      'Réseau local': ['réseaux locaux'],
      Nœud: ['noeuds'],
      "Clé d'accès": ['clés d’accès'],
      'Mode jour/nuit': ['modes jour-nuit'],
    },
    it: { Utente: ['utenti'], 'Macchina virtuale': ['macchine virtuali'], Servizi: ['servizio'], Elenco: ['elenchi'] },
    pt: { Transação: ['transações'], Nuvem: ['nuvens'], 'Canal virtual': ['canais virtuais'] },
    nl: {
      Taak: ['taken'],
      Map: ['mappen'],
      Brief: ['brieven'],
      Pad: ['paden'],
      Bon: ['bonnen', 'bonnetje'],
      Bestand: ['bestandje'],
      Pakket: ['pakketjes'],
      'Digitaal abonnement': ['digitale abonnementen'],
    },
    ru: {
      Узел: ['узлами'],
      Ссылка: ['ссылок'],
      'Учётная запись': ['учетной записью', 'учётных записей'],
      'Граничные (edge) вычисления': ['граничных вычислений'],
      Имя: ['имён'],
    },
    tr: {
      Kitap: ['kitabı', 'kitaplarımızdan'],
      İstemci: ['istemci', 'İSTEMCİLER'],
      Işık: ['ışığı'],
      Veritabanı: ['veritabanları', 'veritabanını'],
      Metin: ['metni'],
      'Veri merkezi': ['veri merkezlerinde'],
    },
  };

  it.each(Object.entries(FORMS))(
    'are linked in %s, also with accents that are saved apart',
    async (language, forms) => {
      const editor = await inMemory(glossary(language, Object.keys(forms)));
      for (const [name, all] of Object.entries(forms)) {
        for (const form of all.flatMap((one) => [one, one.normalize('NFD')])) {
          expect(await linked(editor, `1 ${form} 2.\r\n`), form).toEqual([form]);
          expect(await editor.hover(`1 $0${form} 2.`), form).toContain(name.split(/[ ']/)[0]);
        }
      }
    },
  );

  it('are found beside an apostrophe, whose other side is no term', async () => {
    const french = await inMemory(glossary('fr', ['API', 'Utilisateur']));
    expect(await linked(french, "L'API répond à l’utilisateur.")).toEqual(['API', 'utilisateur']);
    const italian = await inMemory(glossary('it', ['Utente', 'Quest']));
    expect(await linked(italian, "Nome dell'utente di Quest'anno.")).toEqual(['utente']);
    const turkish = await inMemory(glossary('tr', ['API', 'Den']));
    expect(await linked(turkish, "Veri API'den gelir.")).toEqual(["API'den"]);
  });

  it('come after a term that is listed in that very form, and before a shorter one', async () => {
    const editor = await inMemory(glossary('es', ['Dato', 'Datos', 'Centro de datos']));
    expect(await editor.linkAll('Los datos.')).toContain('c1.md');
    expect(await linked(editor, 'Los centros de datos.')).toEqual(['centros de datos']);
  });

  it.each([
    ['de', 'Arbeit', 'Heute $0arbeiten alle.'],
    ['de', 'Arbeit', 'Alle, die $0arbeiten, kommen.'],
    ['es', 'Pedido', 'Lo he $0pedido ayer.'],
    ['de', 'REST', 'Der $0Rest folgt.'],
    ['es', 'Puerto', 'Abre la $0puerta.'],
    ['es', 'Muestra', 'Aquí se $0muestra todo.'],
    ['es', 'Configuración', 'Hay que $0configurar todo.'],
    ['fr', 'Conteneurisation', 'Une application $0conteneurisée.'],
    ['fr', 'Service', 'Avec Amazon Web $0Services.'],
    ['fr', 'Service', 'La machine est hors $0service.'],
    ['it', 'Scalabilità', 'Un sistema $0scalabile.'],
    ['nl', 'Test', 'Dit is om te $0testen.'],
    ['ru', 'Образ', 'Таким $0образом всё готово.'],
    ['ru', 'Под', '$0Под капотом всё просто.'],
    ['tr', 'Güvenilirlik', 'Çok $0güvenilir bir yol.'],
  ])('in %s, %s answers a hover but is not volunteered in “%s”', async (language, name, marked) => {
    const editor = await inMemory(glossary(language, [name]));
    expect(await editor.hover(marked)).toContain(name);
    expect(await linked(editor, marked.replace('$0', ''))).toEqual([]);
  });

  it.each([
    ['de', 'Zeiger', 'Alle Daten, die $0zeigen, was geht.'],
    ['de', 'Benutzer', '$0Benutze diesen Befehl.'],
    ['de', 'Benutzer', '$0Benutzen Sie das.'],
    ['de', 'Lager', 'Die $0Lage ist gut.'],
    ['de', 'Buch', '$0Buchen Sie jetzt.'],
    ['de', 'Buch', 'Die $0Buche ist alt.'],
    ['de', 'Teil', '$0Teile die Datei.'],
    ['nl', 'naam', 'Let met $0name op de rest.'],
    ['nl', 'werk', 'Dit zal niet $0werken.'],
    ['nl', 'fiets', 'Wij gaan niet $0fietsen.'],
    ['nl', 'weg', 'Dat kun je $0weg gooien.'],
    ['nl', 'deel', 'Dat is $0deels waar.'],
    ['nl', 'pad', 'De $0padden zijn er.'],
    ['tr', 'istek', 'Bu $0isteğe bağlıdır.'],
    ['tr', 'alan', 'Sunucuda yer $0alan dal budur.'],
    ['tr', 'izin', 'Buna $0izin verir.'],
    ['tr', 'soru', 'Bu $0sorunu çöz.'],
    ['it', 'stato', 'Il lavoro è $0stato riscritto.'],
    ['pt', 'caso', '$0Caso você queira, vá.'],
  ])('in %s, %s is neither linked nor warned of in “%s”, which has another word', async (language, term, marked) => {
    const text = marked.replace('$0', '');
    const editor = await inMemory(glossary(language, [term]));
    expect(await editor.hover(marked)).toContain(term);
    expect(await linked(editor, text)).toEqual([]);
    expect(await warned(await inMemory(glossary(language, [`Xyz < ${term}`])), text)).toEqual([]);
  });

  it.each([
    ['it', 'stato', 'Vedi lo stato del ramo.'],
    ['pt', 'caso', 'Veja o caso de uso.'],
    ['nl', 'weg', 'Dit is de weg.'],
    ['tr', 'alan', 'Bu bir alan olur.'],
  ])('in %s, %s is still linked as a noun in “%s”', async (language, term, text) => {
    expect(await linked(await inMemory(glossary(language, [term])), text)).toEqual([term]);
  });

  it.each([
    ['de', 'Schicht', 'Die $0Geschichte ist lang.'],
    ['nl', 'bon', 'De $0bonen zijn gaar.'],
    ['nl', 'man', 'De $0manen zijn er.'],
    ['de', 'Kauf', 'Der $0Käufer zahlt.'],
    ['fr', 'Ver', 'Il va $0vers elle.'],
    ['fr', 'pour', 'Merci $0pour tout.'],
    ['it', 'HTTP', 'Usa $0HTTPS.'],
    ['ru', 'Под', 'Он лежит $0под столом.'],
    ['tr', 'Sınır', 'Bu $0sinirler.'],
  ])('in %s, %s is not met in “%s”', async (language, name, marked) => {
    expect(await (await inMemory(glossary(language, [name]))).hover(marked)).toBeUndefined();
  });

  it('keep a build green that passed without them', async () => {
    const editor = await inMemory(glossary('de', ['Warenkorb'], { severity: { 'unlinked-term': 'warning' } }));
    expect(await editor.diagnostics('Die Warenkörbe.', 'unlinked-term')).toMatchObject([{ severity: 4 }]);
  });
});

describe('words that stand for an English term', () => {
  const FILES = {
    'kg/a.md': '# Containerization\n',
    'kg/b.md': '# Scalability\n\nHow well a system scales.\n',
    'kg/c.md': '# Portability\n\nRunning anywhere.\n',
    'kg/d.md': '# Statement\n\nA monthly letter.\n',
    'kg/e.md': '# Virtual Machine\n\nA virtual machine (VM) is an emulated computer.\n',
    'kg/f.md': '# Microservices Architecture\n',
    'kg/g.md': '# Loosely Coupled Architecture\n',
    'kg/h.md': '# Layered Architecture\n',
  };

  it('answer a hover, and are never volunteered', async () => {
    const editor = await inMemory(FILES);
    for (const [words, name] of [
      ['containerized', 'Containerization'],
      ['scalable', 'Scalability'],
      ['scaling', 'Scalability'],
      ['portable', 'Portability'],
      ['VMs', 'Virtual Machine'],
      ['microservice', 'Microservices Architecture'],
      ['loosely coupled', 'Loosely Coupled Architecture'],
    ]) {
      expect(await editor.hover(`It is $0${words} now.`), words).toContain(name);
      expect(await linked(editor, `It is ${words} now.`)).toEqual([]);
    }
    for (const words of ['ports', 'state', 'container', 'layered', 'architecture', 'scalable.js', '`scalable`', 'LCA'])
      expect(await editor.hover(`It is $0${words} now.`), words).toBeUndefined();
  });

  it('are silent where either word is ignored', async () => {
    const ignoring = { [CONFIG]: JSON.stringify({ lens: { ignoreTerms: ['scalable', 'Portability'] } }) };
    const editor = await inMemory({ ...FILES, ...ignoring });
    expect(await editor.hover('It is $0scalable.')).toBeUndefined();
    expect(await editor.hover('It is $0portable.')).toBeUndefined();
  });
});

describe('avoided terms', () => {
  it.each([
    ['de', 'Warenkorb < Einkaufstasche', 'Die $0Einkaufstasche ist leer.', 'Die Warenkorb ist leer.'],
    ['de', 'Kunde < Klient', 'Sag nie „$0Klient“ dazu.', 'Sag nie „Kunde“ dazu.'],
    ['de', 'Kunde < Klient', 'Die $0Klienten-Daten fehlen.', 'Die Kunden-Daten fehlen.'],
    ['de', 'herunterladen < downloaden', 'Bitte $0downloaden.', 'Bitte herunterladen.'],
    ['pt', 'encomenda < remessa', 'Confirme a $0remessa até amanhã.', 'Confirme a encomenda até amanhã.'],
    ['pt', 'Encomenda < remessa', 'Confirme as $0remessas.', 'Confirme as encomendas.'],
    ['es', 'Kubernetes < kube', 'Usa $0kube hoy.', 'Usa Kubernetes hoy.'],
    ['es', 'comprobar < chequear', 'Luego $0chequeamos todo.', 'Luego comprobamos todo.'],
    ['fr', 'bon de commande < ordre', '$0Ordres reçus.', 'Bons de commande reçus.'],
    ['fr', 'usager < client', 'Le $0client paie.', "L'usager paie."],
    ['fr', 'client < usager', "Un nom d'$0usager.", 'Un nom de client.'],
    ['it', 'applicazione < scheda', 'Nome della $0scheda.', "Nome dell'applicazione."],
    ['fr', 'courriel < e-mail', "Envoyez l'$0e-mail.", 'Envoyez le courriel.'],
    ['fr', 'logiciel < outil', 'À l’$0outil de jouer.', 'Au logiciel de jouer.'],
    ['fr', 'logiciel < outil', 'Cet $0outil marche.', 'Ce logiciel marche.'],
    ['fr', 'fonction < option', "Le nom de l'**$0option**.", 'Le nom de la **fonction**.'],
    ['fr', 'usager < client', 'Parlez au $0client.', "Parlez à l'usager."],
    ['fr', 'usager < client', 'Le nom du $0client.', "Le nom de l'usager."],
    ['fr', 'usager < client', 'Ce $0client paie.', 'Cet usager paie.'],
    ['it', 'utente < cliente', 'Il $0cliente paga.', "L'utente paga."],
    ['it', 'utente < cliente', 'I $0clienti pagano.', 'Gli utenti pagano.'],
    ['it', 'spazio < posto', 'Il $0posto è qui.', 'Lo spazio è qui.'],
    ['it', 'negozio < emporio', "Vai all'$0emporio.", 'Vai al negozio.'],
    ['it', 'negozio < emporio', 'Gli $0empori sono qui.', 'I negozi sono qui.'],
    ['pt', 'cartão < ticket', 'Os $0tickets chegam.', 'Os cartões chegam.'],
    ['nl', 'factuur < nota', "De $0nota's zijn er.", 'De facturen zijn er.'],
    ['nl', 'product < produkt', 'De $0produkten zijn er.', 'De producten zijn er.'],
    ['tr', 'sunucu < server', "$0Server'a bağlanın.", 'Sunucuya bağlanın.'],
    ['tr', 'hesap < account', "$0Account'u aç.", 'Hesabı aç.'],
    ['tr', 'uygulama < app', '$0App’ler açık.', 'Uygulamalar açık.'],
    ['tr', 'Kubernetes < k8s', "Sonra $0k8s'a geçin.", "Sonra Kubernetes'e geçin."],
    ['tr', 'kayıt < log', '$0Logu aç.', 'Kaydı aç.'],
    ['tr', 'saat < zaman', '$0Zamanı seç.', 'Saati seç.'],
    ['nl', 'ijkpunt < benchmark', '$0Benchmark één.', 'IJkpunt één.'],
    ['ru', 'Функция < опция', 'Пользуйся $0опциями.', 'Пользуйся функциями.'],
    ['tr', 'kayıt < günlük', 'Bu $0günlükte var.', 'Bu kayıtta var.'],
    ['tr', 'istek < çağrı', 'Bu $0çağrının sonu.', 'Bu isteğin sonu.'],
    ['tr', 'sunucu < server', 'Bu $0serverlerimizde var.', 'Bu sunucularımızda var.'],
    ['tr', 'sunucu < server', 'Bu $0serveri aç.', 'Bu sunucuyu aç.'],
    ['tr', 'geri ödeme < iade', '$0İade yarın gelir.', 'Geri ödeme yarın gelir.'],
    ['tr', 'iade < geri ödeme', '$0Geri ödemem gelmedi.', 'İadem gelmedi.'],
  ])('in %s, %s is reported, and left to a person in “%s”', async (language, rule, marked, picked) => {
    const files = glossary(language, [rule]);
    const editor = await inMemory(files);
    const text = marked.replace('$0', '');
    expect(await warned(editor, text)).toHaveLength(1);
    expect(await quickFix(editor, marked)).toBe(picked);
    expect(await fixed(files, text)).toBe(text);
    expect((await terminal(files).run(['replace', text])).stdout.trim()).toBe(text);
  });

  it.each([
    [
      'de',
      'E-Mail < Email',
      'Die Emails kommen. Sag nie »Email« oder ‚Email‘.',
      'Die E-Mails kommen. Sag nie »Email« oder ‚Email‘.',
    ],
    ['de', 'Foto < Photo', 'Photos vom Photo-Termin.', 'Fotos vom Foto-Termin.'],
    ['de', 'E-Mail < Email', 'Schreibe E-Mail statt Email.', undefined],
    ['de', 'email < e-mail', 'Die E-Mail kommt.', undefined],
    ['fr', 'front end < frontend', 'Le frontend répond.', undefined],
    ['de', 'Maße < Masse', 'Die Masse stimmt.', undefined],
    ['es', 'número < numero', 'Yo numero todo. Un numero basta.', 'Yo numero todo. Un número basta.'],
    ['es', 'sobretodo < sobre todo', 'Importa sobre todo eso.', undefined],
    [
      'fr',
      'Événement < évènement',
      "L'évènement. Évènements à « un évènement ».",
      "L'événement. Événements à « un évènement ».",
    ],
    ['it', 'GitHub < Github', 'Apri Github e “Github”.', 'Apri GitHub e “Github”.'],
    ['ru', 'кеш < кэш', 'Кэши и без кэша. Слово «кэш».', 'Кеши и без кеша. Слово «кэш».'],
    ['ru', 'платёж < платеж', 'Платеж пришёл. Платежи пришли.', 'Платёж пришёл. Платежи пришли.'],
    ['es', 'carácter < caracter', 'Un caracter. Usa estos caracteres.', 'Un carácter. Usa estos caracteres.'],
    ['de', 'E-Mail < Email', 'Wir emailen dir das. Emailen ist leicht.', undefined],
    ['de', 'Maß < Mass', 'Die Massen jubeln. Wir massen die Länge.', undefined],
    ['de', 'Foto < Photo', 'Die Photo GmbH zahlt. Wir nutzen Google Photos.', undefined],
    ['de', 'GitHub < Github', 'Wir nutzen Github Actions.', 'Wir nutzen GitHub Actions.'],
    ['tr', 'veri tabanı < veritabanı', 'Veritabanları açık.', 'Veri tabanları açık.'],
    ['tr', 'e-posta < eposta', 'Epostalarınızı okuyun.', 'E-postalarınızı okuyun.'],
    ['tr', 'GitHub < Github', "Kod Github'da durur.", "Kod GitHub'da durur."],
  ])('in %s, %s is fixed only as a spelling: %s', async (language, rule, text, result) => {
    expect(await fixed(glossary(language, [rule]), text)).toBe(result ?? text);
  });

  it.each([
    ['de', 'herunterladen < downloaden', 'Es wird gedownloadet, und er downloadete.', 2],
    ['fr', 'supprimer < deleter', 'Vous deletez les pages deletées.', 2],
    ['nl', 'wissen < deleten', 'Hij deletet alles.', 1],
    ['ru', 'нажать < кликнуть', 'Кликните здесь, я кликнул.', 2],
    ['nl', 'performant < snel', 'Een snelle server.', 1],
    ['ru', 'счёт < счет', 'Нет счетов. Вот счет.', 1],
    ['es', 'régimen < regimen', 'Los regímenes y un regimen.', 1],
    ['es', 'usuario < user', 'Se usa con los users.', 1],
  ])('in %s, %s is reported in the forms of its part of speech', async (language, rule, text, count) => {
    expect(await warned(await inMemory(glossary(language, [rule])), text)).toHaveLength(count);
  });

  it('are not met in a right form of the name, a verb or an idiom', async () => {
    expect(await warned(await inMemory(glossary('es', ['versión < version'])), 'Dos versiones.')).toEqual([]);
    expect(await warned(await inMemory(glossary('de', ['Nachricht < Mail'])), 'Wir mailen oft.')).toEqual([]);
    expect(await warned(await inMemory(glossary('ru', ['Имидж < образ'])), 'Таким образом.')).toEqual([]);
  });

  it('are silenced in every form by a comment, by ignoreTerms and by a narrower scope', async () => {
    const editor = await inMemory(glossary('de', ['Kunde < Klient']));
    for (const named of ['Klient', 'Klienten'])
      expect(await warned(editor, `<!-- terraphim-ignore: ${named} -->\nDie Klienten und der Klient.`)).toEqual([]);
    const ignoring = await inMemory(glossary('de', ['Kunde < Klient'], { ignoreTerms: ['Klient'] }));
    expect(await warned(ignoring, 'Die Klienten.')).toEqual([]);
    const scoped = await inMemory({
      ...glossary('de', ['Kunde < Mandanten'], { glossaries: ['kg', { path: 'recht/kg', scope: 'recht/**' }] }),
      'recht/kg/m.md': '# Mandant\n',
    });
    expect(await warned(scoped, 'Die Mandanten.', 'recht/a.md')).toEqual([]);
    expect(await warned(scoped, 'Die Mandanten.', 'a.md')).toEqual(['Mandanten']);
  });

  it('of a word list get no English article, and only a spelling is fixed', async () => {
    const files = {
      ...glossary('pt', []),
      '.vale.ini': 'StylesPath = s\n[*.md]\nBasedOnStyles = T\n',
      's/T/a.yml':
        'extends: substitution\nmessage: "Use %s, not %s."\nignorecase: true\nswap:\n  remessa: encomenda\n  email: e-mail\n',
    };
    const adopting = terminal(files);
    await adopting.run(['adopt', '--yes']);
    files[CONFIG] = adopting.read(CONFIG);
    expect(await quickFix(await inMemory(files), 'Confirme a $0remessa.')).toBe('Confirme a encomenda.');
    expect(await fixed(files, 'Confirme a remessa por email.')).toBe('Confirme a remessa por e-mail.');
  });
});

describe('names in code', () => {
  it('meet a letter with an accent in its ASCII spellings, whatever language the comments are in', async () => {
    const files = {
      'kg/a.md':
        '# Gebühr\n\nDas ist der Betrag, den wir für die Lieferung und das Konto verlangen.\n\navoid:: Zuschläge, Gebuehr\n',
      'kg/b.md': '# Maß\n\nDas ist die Länge, mit der wir rechnen.\n\navoid:: Größe, Korb\n',
      [CONFIG]: JSON.stringify({ lens: { checkIdentifiers: true } }),
      'a.ts': `// This is the list of all the things that are in the cart, and it is not sorted.
let zuschlaegeListe, maxGroesse, GROSSE_MIN, alleKoerbe, gebuehrNetto, grosser;\n`,
    };
    const { stdout } = await terminal(files).run(['check', 'a.ts']);
    expect(Array.from(stdout.matchAll(/instead of “(\w+)”/g), (found) => found[1])).toEqual(
      expect.arrayContaining(['zuschlaege', 'Groesse', 'GROSSE', 'Koerbe']),
    );
    expect(stdout).not.toContain('gebuehr');
    files['a.ts'] = '// Das ist die Liste, und sie ist nicht sortiert.\nlet alleKoerbe, maxGroessen;\n';
    expect((await terminal(files).run(['check', 'a.ts'])).stdout).toMatch(/Koerbe[^]*Groessen/);
  });
});

describe('completion', () => {
  it.each([
    ['ru', 'Контейнер', 'Запусти конт$0', 'Запусти Контейнер'],
    ['fr', 'événement', "Voir l'évén$0", "Voir l'événement"],
    ['fr', 'événement', "Voir l'even$0", "Voir l'événement"],
    ['ru', 'учётная запись', 'Это учет$0', 'Это учётная запись'],
    ['de', 'Größe', 'Die Groe$0', 'Die Größe'],
    ['de', 'Warenkorb', 'Der War$0', undefined],
    ['de', 'Rechnung', 'Die Rec$0', 'Die Rechnung'],
    ['es', 'máquina virtual', 'Una máquina v$0', 'Una máquina virtual'],
    ['tr', 'istemci', 'İste$0', 'İstemci'],
    ['tr', 'Işıklandırma', 'Bir ışık$0', 'Bir Işıklandırma'],
    ['ru', 'накладная', 'Вот нак$0', 'Вот накладная'],
    ['fr', 'conteneur', 'Le contenu et son contexte. Un conte$0', undefined],
    ['fr', 'conteneur', 'Les conteneurs. Un conte$0', 'Les conteneurs. Un conteneur'],
    ['fr', 'conteneur', 'Il est contre$0', undefined],
    ['fr', 'couche de transport', 'Un mode de trans$0', undefined],
    ['tr', 'ların', "API'ları$0", undefined],
  ])('in %s, of %s after “%s”', async (language, name, marked, result) => {
    expect(await (await inMemory(glossary(language, [name]))).complete(marked)).toEqual(result ? [result] : []);
  });
});
