import { chartFigure } from './chart';
import { tableOf, type Block, type Report, type Row, type Table } from './document';
import { element, type Element } from './element';

function rowMarkup({ cells: [name = '', ...cells], detail, kind }: Row, columns: number): Element {
  const place = kind === 'group' ? { scope: 'rowgroup', colspan: columns } : { scope: 'row' };
  return element(
    'tr',
    { class: kind },
    element('th', place, name, detail ? [' ', element('small', {}, detail)] : []),
    cells.map((cell) => element('td', {}, cell)),
  );
}

function tableMarkup({ caption, head, rows }: Table): Element {
  const groups: Element[][] = [];
  for (const row of rows) {
    if (row.kind || groups.length === 0) groups.push([]);
    groups.at(-1)?.push(rowMarkup(row, head.length));
  }
  const columns = head.map((text) => element('th', { scope: 'col' }, text));
  const table = element(
    'table',
    {},
    element('caption', {}, caption),
    element('thead', {}, element('tr', {}, columns)),
    groups.map((group) => element('tbody', {}, group)),
  );
  // At large text sizes a table scrolls sideways, which a keyboard must be able to do too.
  return element(
    'div',
    { class: 'table', role: 'group', 'aria-label': caption, tabindex: 0 },
    table,
  );
}

export function markupOf(block: Block): Element {
  switch (block.type) {
    case 'heading':
      return element(`h${block.level}`, {}, block.text);
    case 'paragraph':
      return element('p', { class: block.tone }, block.text);
    case 'note':
      return element('blockquote', { dir: 'auto' }, block.text);
    case 'list':
      return element(
        'ul',
        {},
        block.items.map((item) => element('li', {}, item)),
      );
    case 'table':
      return tableMarkup(block);
    case 'chart':
      return element('div', { class: 'chart' }, chartFigure(block), tableMarkup(tableOf(block)));
  }
}

/** The screen has a first-level heading of its own, so there the title is a paragraph. */
export function masthead({ title, subtitle }: Report, tag: 'h1' | 'p'): Element {
  return element(
    'header',
    {},
    element(tag, { class: 'title', dir: 'auto' }, title),
    element('p', { class: 'aside' }, subtitle),
  );
}
