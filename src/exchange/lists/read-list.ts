import type { Ruleset } from '../../rules/ruleset';
import { listed } from '../../rules/words';
import { assemble, type Assembly } from './assemble';
import { findHeader, type Column } from './columns';
import { splitTable } from './delimited';
import { doubtSizes, doubtUnits } from './doubts';
import { Draft } from './draft';
import type { Job, ListChoices } from './job';
import { readTable } from './layout';
import { Report, type Remark } from './report';
import { addRow, isFilled, type Row } from './rows';
import type { ListSource } from './source';
import { headingMatcher, targetsOf } from './targets';
import { quoted } from './text';
import { TypedReader } from './typed';
import { linesOf } from './typed-lines';
import type { Sheet } from './workbook';

export interface ListReading extends Assembly {
  /** The army is fit to keep only if there are none of these. */
  readonly problems: readonly Remark[];
  /** Warnings, then notes. */
  readonly remarks: readonly Remark[];
  /** Empty for a typed list. */
  readonly columns: readonly Column[];
  readonly title?: string;
  readonly sheet?: string;
}

/** Reads an army for any ruleset. Throws `ListRefused` if the list is past a limit or damaged. */
export function readList(
  source: ListSource,
  ruleset: Ruleset,
  choices: ListChoices = {},
): ListReading {
  const report = new Report();
  const draft = new Draft(report);
  const targets = targetsOf(ruleset);
  const job = { draft, ruleset, targets, match: headingMatcher(targets), choices };

  let columns: Column[] = [];
  let sheet: Sheet | undefined;
  if ('sheets' in source) {
    sheet = chooseSheet(source.sheets, job);
    const rows = sheet?.rows ?? [];
    if (rows.some(({ cells }) => cells.filter(isFilled).length > 1)) columns = readTable(rows, job);
    else readTyped(rows, job);
  } else {
    if (source.assumed)
      report.add('note', {}, `The text is read as ${source.assumed}. Check any accents.`);
    const rows = splitTable(source.text, job.match);
    if (rows) columns = readTable(rows, job, source.text);
    else readTyped(rowsOfLines(source.text), job);
  }

  doubtUnits(job);
  const assembly = assemble(draft, ruleset);
  doubtSizes(job);
  const ofSeverity = (wanted: Remark['severity']): Remark[] =>
    report.remarks.filter(({ severity }) => severity === wanted);
  if (
    draft.units.length === 0 &&
    draft.army.name === undefined &&
    ofSeverity('problem').length === 0
  )
    report.add('problem', {}, 'This list has no units in it.');
  return {
    ...assembly,
    problems: ofSeverity('problem').toSorted(
      (first, second) => (first.row ?? 0) - (second.row ?? 0),
    ),
    remarks: [...ofSeverity('warning'), ...ofSeverity('note')],
    columns,
    title: draft.title,
    sheet: sheet?.name,
  };
}

function chooseSheet(sheets: readonly Sheet[], { draft, match, choices }: Job): Sheet | undefined {
  const chosen =
    sheets.find(({ name }) => name === choices.sheet) ??
    sheets.find(({ rows }) => findHeader(rows, match)) ??
    sheets[0];
  const others = sheets.filter((sheet) => sheet !== chosen).map(({ name }) => quoted(name));
  if (chosen && others.length > 0)
    draft.report.add(
      'warning',
      {},
      `Only the sheet ${quoted(chosen.name)} is read, and not ${listed(others)}.`,
    );
  return chosen;
}

function rowsOfLines(text: string): Row[] {
  const rows: Row[] = [];
  for (const [index, line] of text.split(/[\n\u2028\u2029]/).entries())
    addRow(rows, index + 1, [line]);
  return rows;
}

function readTyped(rows: readonly Row[], { draft, ruleset, match, choices }: Job): void {
  draft.report.noun = 'line';
  new TypedReader(draft, ruleset, match).read(linesOf(rows), choices.rows ?? {});
}
