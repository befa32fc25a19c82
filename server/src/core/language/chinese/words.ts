/** Simplified, then traditional where it differs. */
export const FUNCTION_WORDS = `的 地 得 了 着 过 吗 呢 吧 啊 之 其 所 是 不 没 没有 有 在 于 从 到 向 对 对于 关于 为 为了 由 把 被 给 让
  以 与 和 及 以及 或 或者 并 并且 而 而且 但 但是 因为 所以 因此 如果 则 就 也 都 还 又 很 更 最 将 会 能 可 可以 要 应 已 已经
  这 那 这个 那个 这些 那些 这种 此 该 每 每个 各 一个 一种 一些 个 些 等 中 上 下 内 时 我 你 您 他 她 它 我们 你们 他们 它们
  什么 怎么 如何 为什么 哪 哪些 谁 通过 例如
  著 過 嗎 沒 沒有 於 從 對 對於 關於 為 為了 給 讓 與 並 並且 因為 則 還 將 會 應 已經 這 這個 那個 這些 這種 該 每個 一個 一種 個
  內 時 我們 你們 他們 它們 什麼 怎麼 為什麼 誰 通過 透過`;

/**
 * Suffixes that give the word before them another meaning, as 器 turns "service" into "server". The dictionary often
 * splits them off as words.
 */
export const SUFFIXES = '器 机 機 员 員 者 商 师 師 家 端 化 性 度 率 学 學 库 庫 站 厅 廳 局 部 业 業 费 費';
/** Prefixes that give the word after them another meaning. */
export const PREFIXES = '微 非 无 無 反 超 半 伪 偽 副';

/** The last characters of the words that only a noun follows. */
export const BEFORE_NOUN = '的个個些种種该該此这這那各每在从從对對把与與';
/** Words that follow a verb: an aspect marker, or the start of its object. */
export const AFTER_VERB = '了 着 著 过 過 得 到 为 為 其 它 它们 它們 这 這 这些 這些 该 該 一个 一個 你的 您的';
export const BEFORE_A_NAMED_WORD =
  '称为 稱為 称作 稱作 叫 叫做 叫作 简称 簡稱 又称 又稱 所谓 所謂 所谓的 所謂的 写成 寫成 术语 術語';
export const AFTER_A_NAMED_WORD = '一词 一詞 这个词 這個詞 是指 指的是';
