// A second look at what was read as a unit. It changes nothing, and names what may be mistaken.
import type { Ruleset } from '../../rules/ruleset';
import { isDitto, namesCommander, namesSeveral, namesSummary } from './cues';
import { completedUnit } from './defaults';
import { valuesOf, type UnitEntry } from './draft';
import type { Job } from './job';
import { quoted } from './text';
import { optionFor } from './values';

/** A size this many times the default, or this much smaller, may count men, bases or units. */
const UNUSUAL_RATIO = 3;

/** It has a type, a weapon or a tick, as no summary would. */
function isDescribed({ values }: UnitEntry): boolean {
  return [...values.values()].some(({ value }) => value && typeof value !== 'number');
}

/** "Cavalry" with no type beside it. */
function namesType({ name, values }: UnitEntry, ruleset: Ruleset): boolean {
  return Object.entries(ruleset.fields.unit.profile).some(
    ([key, field]) =>
      field.kind === 'choice' && name.length > 2 && !values.has(key) && optionFor(field, name),
  );
}

/** Warns of units that may be summaries, commanders or several units. */
export function doubtUnits({ draft: { brigades, report }, ruleset, choices }: Job): void {
  const warned = report.remarks.filter(({ severity, role }) => role && severity !== 'note');
  const armySizes: number[] = [];
  for (const { units } of brigades) {
    const lastDescribed = units.findLastIndex(isDescribed);
    const sizes: number[] = [];
    let standsApart = false;
    for (const [index, unit] of units.entries()) {
      const { name, place, values } = unit;
      const { row = 0 } = place;
      const size = Number(values.get(ruleset.units.sizeField ?? '')?.value ?? 0);
      // Two units often add up to a third by chance, so that counts only at a brigade's end.
      const fewest = index === units.length - 1 ? 2 : 3;
      const addsUp = (above: readonly number[]): boolean =>
        above.length >= fewest && size > 0 && above.reduce((sum, each) => sum + each) === size;
      if (lastDescribed >= 0 && index > lastDescribed)
        standsApart ||= row > (units[index - 1]?.place.row ?? row) + 1;
      const looksLikeSummary =
        namesSummary(name) ||
        (!isDescribed(unit) && (standsApart || [sizes, armySizes].some(addsUp)));
      sizes.push(size);
      armySizes.push(size);

      let doubt = '';
      if (namesCommander(name))
        doubt = `For a commander, ${report.noun === 'line' ? 'start the line with “General:”' : 'give “General” as the type'}.`;
      else if (looksLikeSummary) doubt = 'It may be a summary or a remark.';
      else if (namesSeveral(name)) doubt = `If it is several, give each a ${report.noun}.`;
      else if (isDitto(name) || namesType(unit, ruleset)) doubt = 'Check its name and type.';
      if (doubt && !warned.some((each) => each.row === row) && !choices.rows?.[row])
        report.add('warning', place, `${quoted(name)} is read as a unit. ${doubt}`, 'unit');
    }
  }
}

/** Warns of sizes that may count something else. Headings must have given their types first. */
export function doubtSizes({ draft: { army, units, report }, ruleset }: Job): void {
  const key = ruleset.units.sizeField ?? '';
  const unusual = units.flatMap(({ values }) => {
    const { [key]: size, ...rest } = valuesOf(values);
    const ratio = Number(size) / Number(completedUnit(ruleset, valuesOf(army.values), rest)[key]);
    return ratio > UNUSUAL_RATIO || ratio < 1 / UNUSUAL_RATIO ? (values.get(key)?.place ?? []) : [];
  });
  const rows = report.rows(unusual.map(({ row = 0 }) => row));
  const sentence = `The size in ${rows} is far from the default. Check that it counts one unit’s ${ruleset.units.strengthNoun}.`;
  if (unusual[0]) report.add('warning', { column: unusual[0].column }, sentence);
}
