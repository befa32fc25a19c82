export const FUNCTION_WORDS = `이 그 저 이것 그것 저것 이런 그런 이러한 그러한 여기 거기 것 수 등 및 또는 또한 혹은 그리고 그러나 하지만
  그래서 따라서 즉 각 모든 더 안 못 잘 때 중 위해 위한 대해 대한 통해 의해 같은 있다 있는 없다 없는 한다 하는 하다 된다 되는 이다
  있습니다 합니다 입니다 나 너 우리 저희 무엇 왜 어떻게 어떤 언제 어디 누구`;

/** Those that may stand before another: 에서 in 에서는. */
export const INNER_PARTICLES = `들 에 에서 에게 에게서 한테 께 께서 로 으로 로서 으로서 로써 으로써 와 과 랑 이랑 부터 까지 만 뿐 마다 처럼 보다 만큼
  조차 마저 밖에 대로 끼리 하고 같이`;

export const LAST_PARTICLES = '이 가 을 를 은 는 의 도 서 나 이나 든 이든 든지 이든지 야 이야 란 이란 라도 이라도';

/** The forms of the copula. After a vowel the 이 that opens one may be left out. */
export const COPULAS = `이다 입니다 입니까 이며 이고 이자 이지 이지만 이면 이라면 이므로 이기 이기에 이기도 이거나 이라 이라고 이라고도 이라는 이라서 이니
  이니까 인 인데 인가 인가요 인지 인지를 인지는 인지에 일 일까 일까요 일지 일수록 임 임을 임에도 이죠 이에요 예요 이어야 여야 이어서 여서 이어도 여도
  이었다 였다 이었습니다 였습니다 이었던 였던 이었고 였고 이었지만 였지만 이었으며 였으며 이더라도 이던 이네요`;
