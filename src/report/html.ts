import type { Report } from './document';
import { element, type Markup } from './element';
import { markupOf, masthead } from './markup';

function escaped(text: string): string {
  return text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function written(markup: Markup): string {
  if (typeof markup === 'string') return escaped(markup);
  const attributes = Object.entries(markup.attributes)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escaped(`${value}`)}"`))
    .join('');
  return `<${markup.tag}${attributes}>${markup.children.map(written).join('')}</${markup.tag}>`;
}

/** One page that runs nothing and loads nothing. `style` is the app's own, and is not escaped. */
export function asHtml(report: Report, style: string): string {
  const parts = [masthead(report, 'h1'), ...report.blocks.map(markupOf)];
  return `<!doctype html>
<html lang="en-GB" class="report-page">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
${written(element('title', {}, report.title))}
<style>${style}</style>
</head>
<body>
<main class="report">
${parts.map(written).join('\n')}
</main>
</body>
</html>
`;
}
