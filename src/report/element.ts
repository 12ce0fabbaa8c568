/** Markup as data. The screen and the web page each turn it into elements, and strings into text. */
export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly children: readonly Markup[];
}

export type Markup = Element | string;

export function element(
  tag: string,
  attributes: Element['attributes'],
  ...children: (Markup | readonly Markup[])[]
): Element {
  return { tag, attributes, children: children.flat() };
}
