import { decode, type Decoded } from './decode';
import { checkSize, ListRefused } from './limits';
import { isZip, whyBytesAreNoList, whyTextIsNoList } from './signatures';
import type { Sheet } from './workbook';

/** A file's content, before any ruleset is applied to it. */
export type ListSource = Decoded | { readonly sheets: readonly Sheet[] };

/** Picked up on the way: a chat's code fences, a terminal's colours, and the end mark of DOS. */
// oxlint-disable-next-line no-control-regex
const DEBRIS = /^```\w*$|\x1b\[[\d;]*m|\x1a/gm;

/** Tells the format from the content. Throws `ListRefused` for what is not a list. */
export async function openList(bytes: Uint8Array): Promise<ListSource> {
  refuseIf(whyBytesAreNoList(bytes));
  checkSize(bytes.length);
  if (isZip(bytes)) {
    const { readSheets } = await import('./workbook');
    const sheets = await readSheets(bytes);
    if (sheets.length === 0) throw new ListRefused('This workbook is empty.');
    return { sheets };
  }
  const decoded = decode(bytes);
  const text = decoded.text.replace(/\r{1,2}\n|\r/g, '\n').replace(DEBRIS, '');
  refuseIf(whyTextIsNoList(text));
  return { ...decoded, text };
}

function refuseIf(reason: string | undefined): void {
  if (reason) throw new ListRefused(reason);
}
