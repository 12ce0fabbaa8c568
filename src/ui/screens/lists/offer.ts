import { signal } from '@preact/signals';
import { go } from '../../navigation';

export const IMPORT_ADDRESS = '/lists/import';

export interface OfferedList {
  readonly content: Blob;
  /** Empty for text that was typed or pasted. */
  readonly fileName: string;
}

export const offered = signal<OfferedList | undefined>(undefined);

/** Opens the preview of a spreadsheet or a typed list. Nothing is kept until the player agrees. */
export function offerList(content: Blob, fileName: string): void {
  offered.value = { content, fileName };
  go(`${IMPORT_ADDRESS}?preview`);
}
