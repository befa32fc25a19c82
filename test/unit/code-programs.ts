/** Small programs whose comments are known, because they are put together here. */
import fc from 'fast-check';

/** Stands for the text of a literal or a comment. One with `¶` may take several lines. */
const [ONE_LINE, MANY_LINES] = ['§', '¶'];

const SLASHES = ['// §', '/* ¶ */', '/**\n * §\n */'];
const HASH = ['# §'];

/** By file name: its comments, and statements with a literal in them. */
const LANGUAGES = {
  'a.js': [
    SLASHES,
    ['f("§");', "f('§');", 'f(`¶`);', 'f(`${g(`¶`)}¶`);', 'f(/\\/*["\']/, "§");', 'f(<p>\n// lorry\n</p>);'],
  ],
  'a.ts': [SLASHES, ['let a: "§";', 'f<T>(`¶`);', 'f(a / b, /[/*`]/);', 'a[0]! += f(`¶`);']],
  'a.py': [HASH, ['f("§")', 'a = """¶"""', "f('''¶''')", 'a = f"""{b}¶"""', 'with a as (b, c):\n    d = """¶"""']],
  'a.go': [
    SLASHES,
    ['var a = "§"', 'var a = `¶`', "var a = '\"'", 'func f() { defer func() { g(`¶`) }() }'],
    'package a',
  ],
  'a.rs': [
    SLASHES,
    ['const A: &str = "¶";', 'const A: &str = r#"" ¶"#;', "fn f<'a>(c: &'a u8) { g('\"'); }", 'm!(r"¶");'],
  ],
  'a.java': [
    SLASHES,
    ['class A { String a = "§"; }', 'class A { String a = """\n¶"""; }', "class A { char c = '\"'; }"],
  ],
  'a.cpp': [SLASHES, ['auto a = "§";', 'auto a = R"x(" ¶)x";', '#define A "§"', 'API int f(OUT a, "§" B);']],
  'a.php': [
    [...SLASHES, ...HASH],
    ['f("¶");', "f('¶');", 'f(<<<END\n¶\nEND);', "f(<<<'END'\n¶\nEND);", '?>\n¶\n<?php'],
    '<?php',
  ],
  'a.css': [['/* ¶ */'], ['a { content: "§"; }', 'a { b: url(//c.org/*lorry*/d); }']],
  'a.scss': [
    SLASHES,
    ['a { content: "§"; }', 'a { b: url(//c.org/lorry); }', 'a { b: url(http://c.org/a//lorry); }', '$a: "#{$b} §";'],
  ],
  'a.less': [SLASHES, ['a { content: "§"; }', 'a { b: url(//c.org/lorry); }']],
  'a.vue': [
    ['<!-- ¶ -->'],
    [
      '<a b="<!-- lorry -->"></a>',
      '<p>\n// lorry\n</p>',
      '<script>f(`<!-- lorry -->¶`);</script>',
      '<textarea><!-- lorry --></textarea>',
    ],
  ],
  'a.svelte': [
    ['<!-- ¶ -->'],
    ['<p>{"<!-- lorry -->"}</p>', '{@html `<script>\n// lorry\n</script>`}', '<a on={() => b > c}>§</a>'],
  ],
  'a.yml': [HASH, ['a: "§"', 'a: "b\n  # lorry"', 'a: |\n  # lorry\n  §', 'a: b#lorry', "a: it's"]],
  'a.sh': [
    HASH,
    [
      'a "¶"',
      "a '¶'",
      'a <<END\n¶\nEND',
      "a <<-'A' <<B\n¶\n\tA\n¶\nB",
      'a ${b#lorry} $# c#lorry',
      'a "$(b "¶")"',
      'a=(b "¶")',
    ],
  ],
  'a.rb': [
    [...HASH, '=begin\n§\n=end'],
    [
      'f("¶")',
      'f(<<A, <<~B)\n¶\nA\n¶\n  B',
      "a=<<-'A'.b\n¶\nA",
      'a = %w(b (c)\n¶)',
      'a = /\n# lorry\n/x',
      'f("#{g("#")} lorry")',
      "f(?#, 'lorry')",
      'a.b /# lorry/',
      'a.b %r%\\%"# lorry%',
      `f(a)?'"':'¶'`,
    ],
  ],
  'a.cs': [
    SLASHES,
    [
      'f("§");',
      'f("""\n" ¶\n""");',
      'f(@"\\"" ¶");',
      'f($@"{a}\\" + @"¶");',
      'f($"{g("//")} lorry");',
      'f($"{g("/*")} lorry */");',
      'f($"{g("/*")} lorry");',
    ],
  ],
  'a.kt': [SLASHES, ['f("§")', 'f("""" ¶\\""")', 'f("${g("//")} lorry")', "f('\"')"]],
  'a.swift': [SLASHES, ['f("§")', 'f("""\n" ¶\n""")', 'f(#"" §"#)', 'f("\\(g("//")) lorry")']],
  'a.scala': [SLASHES, ['f("§")', 'f("""" ¶""")', 'f("""\\""", """¶""")', 'f(s"${g("//")} lorry")']],
  'a.dart': [SLASHES, ['f("§");', "f('''¶''');", "f(r'\\', '§');", 'f("${g("//")} lorry");']],
  'a.groovy': [SLASHES, ['f("§")', "f('''¶''')", 'f($/¶/$)', 'a = /b\\/\\/ lorry/']],
  'a.proto': [['// §'], ['option a = "§";', 'option a = "\\" §";']],
  'a.toml': [HASH, ['a = "§"', 'a = """¶"""', "a = '''¶\\'''", '"a # lorry" = 1']],
  'a.sql': [
    ['-- §', '/* ¶ */'],
    ["select '¶';", "select 'it''s ¶';", 'do $a$\n¶\n$a$;', 'select "§";', "select '\\', '¶';"],
  ],
  'a.lua': [
    ['-- §', '--[[ ¶ ]]'],
    ['f("§")', 'a=[[¶]]', 'f([==[ ]] ¶]==])'],
  ],
  'a.hs': [
    ['-- §', '{- ¶ -}'],
    ['a = "§"', 'a = [b|¶|]', "a' = '\"'", 'a = b --> lorry'],
  ],
  'a.elm': [
    ['-- §', '{- ¶ -}'],
    ['a = "§"', 'a = """" ¶"""', "a = '\"'"],
  ],
  'a.pl': [
    HASH,
    [
      'f("¶");',
      'f(<<A, <<"B");\n¶\nA\n¶\nB',
      'f(qw(a (b)\n¶));',
      'f($#lorry);',
      '$a =~ s#a# lorry#;',
      '$a =~ /\n# lorry\n/x;',
      '$a =~ s{a}\n{\n# lorry\n}x;',
      '\n=pod\n\n¶\n\n=cut',
    ],
  ],
  'a.r': [HASH, ['f("¶")', 'f(r"(" ¶)")', '`a # lorry` <- 1']],
  'a.jl': [
    [...HASH, '#= ¶ =#'],
    ['f("§")', 'f("""" ¶""")', 'f(a\', "§")', 'f("$(g("#")) lorry")'],
  ],
  'a.ps1': [
    [...HASH, '<# ¶ #>'],
    ['f "¶"', "f '¶'", 'f @"\n" ¶\n"@', 'f a#lorry'],
  ],
  Dockerfile: [HASH, ['RUN a "§"', 'RUN a # lorry', 'COPY <<END /a\n¶\nEND', 'RUN <<-"END"\n¶\nEND']],
};

export const FILE_NAMES = Object.keys(LANGUAGES);

const MARKS = ['//', '#', '--', '/* lorry */', '{- lorry -}', '--[[', '<# lorry #>'];
const line = fc.constantFrom(...MARKS).map((mark) => `${mark} The lorry is here.`);
const lines = fc.array(line, { minLength: 1, maxLength: 3 }).map((some) => some.join('\n'));
const remark = fc.constantFrom('The lorry is here.', "The lorry isn't here.", 'The lorry is 5" wide.');

/** The text, and the spans of its comments. Each comment has the word "lorry" once. */
export function programs(name) {
  const [comments, statements, header = ''] = LANGUAGES[name];
  const comment = fc
    .tuple(fc.constantFrom(...comments), remark)
    .map(([form, words]) => ({ text: form.replace(/[§¶]/, words), isComment: true }));
  const statement = fc.tuple(fc.constantFrom(...statements), line, lines).map(([form, one, many]) => ({
    text: form.replaceAll(ONE_LINE, one).replaceAll(MANY_LINES, many),
    isComment: false,
  }));
  const parts = fc.array(fc.oneof(comment, statement), { minLength: 2, maxLength: 8 });
  return fc.tuple(parts, fc.constantFrom('\n', '\n\n')).map(([some, gap]) => {
    const program = { text: header && `${header}\n`, comments: [] };
    for (const { text, isComment } of some) {
      if (isComment) program.comments.push({ start: program.text.length, end: program.text.length + text.length });
      program.text += text + gap;
    }
    return program;
  });
}
