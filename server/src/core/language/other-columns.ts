import { holding, oneOf } from './label-patterns';
import type { ColumnRole } from './labels-shape';

/** The usual headers of a glossary's table in languages that have no labels of their own. A line for each script. */
export const OTHER_COLUMNS: Partial<Record<ColumnRole, RegExp>> = {
  term: oneOf(`
    begriff, fachbegriff, benennung, terme, término, termino, termo, termine, begrip,
    термин, термін,
    用語, 術語, 术语, 용어`),
  description: holding(`
    bedeutung, beschreibung, erklärung, définition, signification, significado, significato, betekenis, omschrijving,
    определение, описание, значение,
    定義, 定义, 意味, 説明, 说明, 解释, 描述, 정의, 설명, 의미`),
  aliases: holding(`
    abkürzung, abréviation, sinónimo, sinônimo, sinonim, abreviatura, synoniem, afkorting,
    синоним, сокращение,
    同義語, 別名, 略語, 同义词, 缩写, 동의어, 약어`),
  language: oneOf('sprache, langue, idioma, lingua, taal, язык, 言語, 语言, 언어'),
  avoid: holding(`
    vermeiden, nicht verwenden, éviter, evitar, vermijden,
    не использовать,
    非推奨, 使用禁止, 避免使用, 금지어`),
};
