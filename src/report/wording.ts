const ORDER_VERBS = 'remove|mark|move|put|place|take|roll|fight';
const ORDER = new RegExp(String.raw`(?:^|[.:;] )(?:${ORDER_VERBS}) .*?(?=\. |\.?$)`, 'gi');
const CONFUSING_NAME = new RegExp(String.raw`[.:;,]|\b(?:${ORDER_VERBS}|and)\b`, 'i');

/** Hides the names that could be taken for punctuation or an order, keeping every position. */
export function masked(text: string, names: readonly string[]): string {
  return names
    .filter((name) => CONFUSING_NAME.test(name))
    .reduce((soFar, name) => soFar.replaceAll(name, '_'.repeat(name.length)), text);
}

/** A result without its orders to the players: "A Battery routs. Mark its neighbours." */
export function withoutOrders(text: string, names: readonly string[]): string {
  let kept = text;
  for (const { index, 0: order } of [...masked(text, names).matchAll(ORDER)].toReversed()) {
    kept = kept.slice(0, index) + kept.slice(index + order.length);
  }
  return kept === text ? text : kept.replace(/^\. ?/, '');
}

export function opensWithName(words: string, names: readonly string[]): boolean {
  const end = masked(words, names).search(/\. |$/);
  return names.some((name) => words.slice(0, end).includes(name));
}

/** A result after its title. One that names nobody, such as "Fails.", cannot stand alone. */
export function titled(title: string, words: string, names: readonly string[]): string {
  if (!words || opensWithName(words, names)) return `${title}. ${words}`.trim();
  return `${title}: ${words.charAt(0).toLowerCase()}${words.slice(1)}`;
}
