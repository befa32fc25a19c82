/** The particles that follow a noun. */
export const PARTICLES = 'は が を に へ と で の も や か から まで より など だけ しか ほど こそ さえ でも ごと';

export const FUNCTION_WORDS = `${PARTICLES} て た だ な ね よ し ば ず ため ので のに けど けれど ながら たり って では には とは
  への での との として について によって により による において における に対して に関する という といった
  です でした でしょう である であり ます ません ました ない なく なかった たい れる られる せる させる
  する します した して され される された されて できる でき できます ある あり あります いる い います なる なり なります
  これ それ あれ どれ この その あの どの ここ そこ どこ これら それら こと もの とき ところ よう ような ように
  何 なに なぜ どう いつ 誰 私 あなた また または および かつ しかし そして ただし つまり たとえば 例えば すべて`;

/** Prefixes and suffixes that leave a noun's meaning as it is, such as those for "each", "inside" and "itself". */
export const LIGHT_PREFIXES = '各 全 同 両 当 本 他 複数 通常 現在 直接 場合 際 時 後 一方 今回 近年 従来';
export const LIGHT_SUFFIXES = '内 外 間 上 下 中 等 側 用 毎 群 自体 自身 全体 同士 以外 向 経由 内部 外部';

/** Forms of the copula, which can follow a noun as particles do. */
export const COPULAS = 'です でし である であり だ';
/** Endings that start like a particle, but turn the noun into a verb. */
export const VERB_ENDINGS = 'でき がち';
/** The starts of the forms of する. */
export const SURU = 'する すれ しま して した しな され させ';
export const HONORIFIC_PREFIXES = 'お ご';
export const AFTER_A_NAMED_WORD = 'という とい と言 とは と呼 とも呼 と書 と表記 と略 ではなく の表記';
