import type { Fields } from '../army/values';
import type { Ruleset } from '../rules/ruleset';
import { completeValues } from '../rules/tables';
import type { Campaign } from './campaign';

/** The campaign in the terms of its ruleset's present version. */
export function upgradedCampaign(campaign: Campaign, ruleset: Ruleset): Campaign {
  const { version, migration, tables } = ruleset;
  const from = campaign.rules.version;
  if (from >= version) return campaign;
  const kinds = new Map(campaign.members.map(({ id, kind }) => [id, kind]));
  const migrate = (id: string, fields: Fields): Fields =>
    migration?.fields?.(fields, kinds.get(id) ?? 'unit', from) ?? fields;
  const migrateChange = <T extends { member: string; fields: Fields }>(change: T): T => ({
    ...change,
    fields: migrate(change.member, change.fields),
  });
  const values = migration?.tables?.(campaign.rules.values, from) ?? campaign.rules.values;
  return {
    ...campaign,
    rules: { ...campaign.rules, version, values: completeValues(tables, values) },
    members: campaign.members.map((each) => ({ ...each, fields: migrate(each.id, each.fields) })),
    corrections: campaign.corrections.map(migrateChange),
    battles: campaign.battles.map((battle) => ({
      ...battle,
      gifts: battle.gifts.map(migrateChange),
      units: Object.fromEntries(
        Object.entries(battle.units).map(([id, { outcome, ...part }]) => [
          id,
          { ...part, outcome: outcome && { ...outcome, fields: migrate(id, outcome.fields) } },
        ]),
      ),
    })),
  };
}
