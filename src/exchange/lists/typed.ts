import type { Ruleset } from '../../rules/ruleset';
import { isComment, namesFormation, saysTotal } from './cues';
import { Vocabulary, type Detail } from './details';
import { newEntry, type BrigadeEntry, type Draft } from './draft';
import type { RowRole } from './report';
import type { RowChoices } from './job';
import { UNIT_NAME, type HeadingMatcher, type Target } from './targets';
import { quoted, tidy } from './text';
import { Totals } from './totals';
import type { Line } from './typed-lines';
import { doubtAbout, entryFrom, phrase } from './typed-member';
import { readCell } from './values';

/** Reads a list with a unit on each line, under headings for its brigades, into a draft. */
export class TypedReader {
  readonly #draft: Draft;
  readonly #ruleset: Ruleset;
  readonly #match: HeadingMatcher;
  readonly #unitWords: Vocabulary;
  readonly #commanderWords: Vocabulary;
  readonly #totals: Totals;
  /** Whether empty lines divide the list. */
  #hasBlocks = false;
  #heading?: { readonly brigade: BrigadeEntry; readonly depth: number; indents: boolean };

  constructor(draft: Draft, ruleset: Ruleset, match: HeadingMatcher) {
    this.#draft = draft;
    this.#ruleset = ruleset;
    this.#match = match;
    this.#unitWords = new Vocabulary(ruleset.fields.unit.profile, ruleset.units.sizeField);
    this.#commanderWords = new Vocabulary(ruleset.fields.commander.profile);
    this.#totals = new Totals(draft);
  }

  read(lines: readonly Line[], choices: RowChoices): void {
    const { report } = this.#draft;
    this.#hasBlocks = lines.slice(1).some(({ afterGap }) => afterGap);
    for (const [index, line] of lines.entries()) {
      const { number: row, text } = line;
      const chosen = choices[row];
      if (chosen === 'skip') report.add('note', { row }, 'Left out.', chosen);
      else if (chosen) this.#readAs(chosen, line, true);
      else if (isComment(text))
        report.add('warning', { row }, `${quoted(text)} is skipped as a remark.`, 'skip');
      else if (!this.#readTotal(line) && !this.#readLabelled(line) && !this.#readInline(line)) {
        const role = this.#roleOf(line, lines.slice(index + 1, index + 6));
        if (role === 'skip') this.#skipTitle(line);
        else this.#readAs(role, line, role === 'brigade' ? !line.marked : this.#mightHead(line));
      }
    }
  }

  #skipTitle({ number, text }: Line): void {
    if (this.#match(text)) this.#draft.report.add('note', { row: number }, 'Skipped as a heading.');
    else this.#draft.skipTitle(number, text, 'skip');
  }

  #hasDetails({ text }: Line): boolean {
    return phrase(text, this.#unitWords).details.length > 0;
  }

  #mightHead(line: Line): boolean {
    return (
      line.depth === 0 && (line.afterGap || namesFormation(line.text)) && !this.#hasDetails(line)
    );
  }

  #heads(line: Line, next: Line | undefined): boolean {
    // A heading may carry its brigade's size, but no other detail.
    const { details } = phrase(line.text, this.#unitWords);
    const plain = details.length === 0 || (namesFormation(line.text) && details.every(isCount));
    if (line.marked || (next && next.depth > line.depth && plain)) return true;
    if (!next || next.marked || !this.#mightHead(line)) return false;
    const underHeading = this.#draft.current?.name !== undefined;
    if (namesFormation(line.text)) return line.afterGap || underHeading || this.#hasDetails(next);
    return this.#hasBlocks && line.afterGap && !next.afterGap && this.#hasDetails(next);
  }

  #roleOf(line: Line, following: readonly Line[]): RowRole {
    const [next, afterNext] = following.filter(({ text }) => !this.#labelOf(text));
    if (this.#match(line.text)?.target.id === UNIT_NAME) return 'skip';
    const atTop = !this.#draft.current && next && !this.#hasDetails(line);
    if (atTop && !namesFormation(line.text)) {
      const standsApart =
        !line.marked && next.afterGap && (!afterNext?.afterGap || this.#hasDetails(next));
      if (this.#heads(next, afterNext) || (standsApart && next.depth <= line.depth)) return 'skip';
    }
    return this.#heads(line, next) ? 'brigade' : 'unit';
  }

  #readAs(role: 'unit' | 'brigade', line: Line, judged: boolean): void {
    const draft = this.#draft;
    const place = { row: line.number };
    if (judged) draft.report.add('note', place, `${quoted(line.text)} is read as a ${role}.`, role);
    const phrasing = phrase(line.text, this.#unitWords);
    if (role === 'brigade') {
      const sized =
        phrasing.details.length > 0 &&
        phrasing.details.every(isCount) &&
        phrasing.unread.length === 0;
      const brigade = draft.openBrigade(sized ? phrasing.name : tidy(line.text), place);
      this.#heading = { brigade, depth: line.depth, indents: false };
      return;
    }

    const { profile } = this.#ruleset.fields.unit;
    const unit = entryFrom(phrasing, line.number, profile, this.#unitWords, draft.report);
    draft.addUnit(unit);
    this.#checkIndent(line);
    const { sizeField = '', strengthNoun } = this.#ruleset.units;
    const size = unit.values.get(sizeField)?.value;
    // "x2" may count units, and a battery's guns are not its crew.
    const [count] = /[x×] ?\d\b|\b\d+ guns?/i.exec(line.text) ?? [];
    const doubt =
      count && Number(count.replace(/\D/g, '')) === size
        ? `${quoted(count)} is read as ${size} ${strengthNoun}.`
        : doubtAbout(unit.name, size !== undefined, this.#match);
    if (/^\d+ ?[x×] /i.test(unit.name))
      draft.report.add(
        'problem',
        place,
        `${quoted(unit.name)} could be several units or one unit’s size. Give each unit a line, with its name first.`,
      );
    else if (doubt) draft.report.add('warning', place, doubt);
  }

  /** A unit that steps back out to its heading's margin may belong to a formation further up. */
  #checkIndent({ number: row, depth }: Line): void {
    const heading = this.#heading;
    const { current, report } = this.#draft;
    if (!heading || heading.brigade !== current) return;
    if (depth > heading.depth) heading.indents = true;
    else if (heading.indents)
      report.add(
        'warning',
        { row },
        `This is put in ${quoted(current.name ?? '')}, though it is not listed under it like the others.`,
      );
  }

  #readTotal({ number: row, text, marked }: Line): boolean {
    const [, label = '', rest = ''] = /^(\D+)(\d.*)?$/.exec(text) ?? [];
    const reversed = /^\d.*\b(?:in )?total\.?$/i.test(text);
    if (!reversed && (marked || !saysTotal(label))) return false;
    const amounts = (reversed ? text.replace(/(?:in )?total\.?$/i, '') : rest).split(/[,;]/);
    const details = amounts.flatMap((amount) => this.#unitWords.read(amount) ?? []);
    if (!details.every(isCount)) return false;
    const meanings = details.flatMap((detail) => detail.meanings.slice(0, 1));
    const countsUnits = /\bunits\b/i.test(label);
    if (!/\b(?:points|pts)\b/i.test(label))
      for (const { key, value } of meanings)
        this.#totals.check(countsUnits ? undefined : key, Number(value), { row });
    const units = /(\d+) units\b/i.exec(text)?.[1];
    if (units) this.#totals.check(undefined, Number(units), { row });
    this.#totals.skip(row);
    return true;
  }

  #labelOf(text: string): { target: Target; rest: string } | undefined {
    const [, name = '', rank = ''] = /^([^:]+?)(?:, | \(| [-–] )([^,:()]+)\)?$/.exec(text) ?? [];
    const ranked = this.#match(rank)?.target;
    if (ranked?.owner.endsWith('Commander') && !ranked.field && !namesFormation(name))
      return { target: ranked, rest: tidy(name) };
    const [, label = '', rest = ''] = /^([^:]+):(.+)$/.exec(text) ?? [];
    const target = this.#match(label)?.target;
    const usable = target && target.owner !== 'unit' && (!target.field || target.owner === 'army');
    return usable ? { target, rest: tidy(rest) } : undefined;
  }

  /** A whole brigade on one line: "Heavy Brigade: Greys, 12; Royals, 12". */
  #readInline(line: Line): boolean {
    const [, label = '', rest = ''] = /^([^:,]+): *(\S.*)$/.exec(line.text) ?? [];
    if (!namesFormation(label) || phrase(line.text, this.#unitWords).name === tidy(label))
      return false;
    this.#readAs('brigade', { ...line, text: label }, true);
    for (const text of rest.split(';').map(tidy).filter(Boolean))
      this.#readAs('unit', { ...line, text }, false);
    return true;
  }

  /** Lines such as "Commander: Lord Raglan" and "Lord Raglan (general)". */
  #readLabelled({ number: row, text }: Line): boolean {
    const labelled = this.#labelOf(text);
    if (!labelled) return false;
    const {
      target: { owner, key = '', field },
      rest,
    } = labelled;
    const draft = this.#draft;
    const place = { row };
    if (field) {
      const { value, problem } = readCell(key, field, rest);
      if (problem) draft.report.add('problem', place, problem);
      if (value !== undefined)
        draft.merge(draft.army, { place, values: new Map([[key, { value, place }]]) });
    } else if (owner === 'army') draft.merge(draft.army, { ...newEntry(place), name: rest });
    else if (owner === 'brigade') draft.openBrigade(rest, place);
    else {
      if (!text.includes(':'))
        draft.report.add('note', place, `${quoted(rest)} is read as a commander.`, 'skip');
      const words = this.#commanderWords;
      const commander = entryFrom(
        phrase(rest, words),
        row,
        this.#ruleset.fields.commander.profile,
        words,
        draft.report,
      );
      const brigade = owner === 'brigadeCommander' ? draft.current : undefined;
      draft.merge(brigade?.commander ?? draft.commander, commander);
    }
    return true;
  }
}

function isCount({ meanings }: Detail): boolean {
  return meanings.every(({ value }) => typeof value === 'number');
}
