import type { Army, Member } from '../../army/army';
import { newId, type Fields } from '../../army/values';
import { newArmy } from '../../rules/armies';
import {
  describeValue,
  initialValues,
  shownFields,
  whyInvalid,
  type FieldSet,
} from '../../rules/fields';
import type { Ruleset } from '../../rules/ruleset';
import { completedUnit } from './defaults';
import { valuesOf, type BrigadeEntry, type Draft, type Entry } from './draft';
import type { Report } from './report';
import { quoted } from './text';
import { optionFor } from './values';

/** The name of an army whose list gives none. An export leaves it out again. */
export const UNNAMED_ARMY = 'Imported army';
const UNNAMED_BRIGADE = 'Main body';

export interface Assembly {
  readonly army: Army;
  /** By unit or commander id, the keys of the fields that the list did not give. */
  readonly defaulted: ReadonlyMap<string, readonly string[]>;
}

/** A heading such as "Cavalry" speaks for the units under it that do not say otherwise. */
function applyHeading({ name = '', units }: BrigadeEntry, set: FieldSet, report: Report): void {
  const [meaning, rival] = Object.entries(set).flatMap(([key, field]) => {
    const option = field.kind === 'choice' && !field.when && optionFor(field, name);
    return option ? { key, field, option } : [];
  });
  if (!meaning || rival || !/\p{L}{2}/u.test(name)) return;
  const { key, field, option } = meaning;
  const silent = units.filter(({ values }) => !values.has(key));
  for (const { values, place } of silent) values.set(key, { value: option.value, place });
  const rows = report.rows(silent.map(({ place }) => place.row ?? 0));
  const sentence = `${field.label} is read as ${option.label} in ${rows}, from the heading ${quoted(name)}.`;
  if (silent.length > 0) report.add('warning', {}, sentence);
}

/** Fills in the ruleset's defaults, checks every value, and reports both. */
export function assemble(draft: Draft, ruleset: Ruleset): Assembly {
  const { report } = draft;
  const defaulted = new Map<string, string[]>();
  const rowsByDefault = new Map<string, number[]>();

  function settle(entry: Entry, set: FieldSet, complete: (given: Fields) => Fields): Member {
    const given = { ...valuesOf(entry.values) };
    const shown = new Map(shownFields(set, complete(given)));
    // People write 0 where a column does not apply, as for the guns of infantry.
    for (const [key, field] of Object.entries(set))
      if (given[key] === 0 && !shown.has(key) && whyInvalid(field, 0)) delete given[key];

    const member = { id: newId(), name: entry.name ?? '', fields: complete(given) };
    const missing: string[] = [];
    for (const [key, field] of Object.entries(set)) {
      const value = member.fields[key] ?? field.initial;
      const problem = whyInvalid(field, value, member.fields);
      const place = entry.values.get(key)?.place ?? { row: entry.place.row };
      if (problem) report.add('problem', place, `${quoted(`${value}`)} will not do. ${problem}`);
      else if (key in given && value && value !== field.initial && !shown.has(key) && !field.hidden)
        report.add('warning', place, `${field.label} is given, but does not apply here.`);
      if (key in given || !shown.has(key)) continue;
      missing.push(key);
      const sentence = `${field.label} takes the default, ${describeValue(field, value)}`;
      const rows = rowsByDefault.get(sentence) ?? [];
      if (entry !== draft.army && entry.place.row) rows.push(entry.place.row);
      rowsByDefault.set(sentence, rows);
    }
    defaulted.set(member.id, missing);
    return member;
  }

  const plainly = (entry: Entry, set: FieldSet): Member =>
    settle(entry, set, (given) => ({ ...initialValues(set), ...given }));

  function commander(entry: Entry, standIn: string): Member | null {
    const [first] = entry.values.values();
    if (entry.name === undefined && !first) return null;
    if (entry.name === undefined)
      report.add(
        'note',
        first?.place ?? {},
        `The commander has no name, and is called ${quoted(standIn)}.`,
      );
    return plainly({ ...entry, name: entry.name ?? standIn }, ruleset.fields.commander.profile);
  }

  for (const brigade of draft.brigades) applyHeading(brigade, ruleset.fields.unit.profile, report);
  const { fields } = plainly(draft.army, ruleset.armyFields);
  const army: Army = {
    ...newArmy(ruleset, draft.army.name ?? UNNAMED_ARMY, fields),
    commander: commander(draft.commander, 'Army commander'),
    brigades: draft.brigades.map((brigade) => ({
      id: newId(),
      name: brigade.name ?? UNNAMED_BRIGADE,
      commander: commander(brigade.commander, 'Commander'),
      units: brigade.units.map((unit) => {
        const own = { ...fields, ...valuesOf(unit.armyValues ?? []) };
        return settle(unit, ruleset.fields.unit.profile, (given) =>
          completedUnit(ruleset, own, given),
        );
      }),
    })),
  };

  if (draft.brigades.some(({ name }) => name === undefined))
    report.add('note', {}, `Units with no brigade are put in ${quoted(UNNAMED_BRIGADE)}.`);
  for (const [sentence, rows] of rowsByDefault)
    report.add('note', {}, `${sentence}${rows.length > 0 ? `, in ${report.rows(rows)}` : ''}.`);
  return { army, defaulted };
}
