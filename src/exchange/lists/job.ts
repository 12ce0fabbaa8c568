import type { Ruleset } from '../../rules/ruleset';
import type { ColumnChoices } from './columns';
import type { Draft } from './draft';
import type { RowRole } from './report';
import type { HeadingMatcher, Target } from './targets';

/** By row number. */
export type RowChoices = Readonly<Record<number, RowRole>>;

/** Where the player overrules the importer. */
export interface ListChoices {
  readonly sheet?: string;
  readonly columns?: ColumnChoices;
  readonly rows?: RowChoices;
}

/** What every step of one reading shares. */
export interface Job {
  readonly draft: Draft;
  readonly ruleset: Ruleset;
  readonly targets: readonly Target[];
  readonly match: HeadingMatcher;
  readonly choices: ListChoices;
}
