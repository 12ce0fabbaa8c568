import type { Army } from '../../army/army';
import type { Battle } from '../../battle/record';
import type { Campaign } from '../../campaign/campaign';
import { LIMITS } from '../../rulesets/house/limits';
import type { HouseRules } from '../../rulesets/house/stored';
import type { Parcel, SentBattle } from '../file/parcel';
import { planBattle } from './battles';
import {
  canonical,
  chosen,
  copyId,
  copyName,
  WHEN_IN_CONFLICT,
  type Choices,
  type Step,
} from './step';

/** What the phone has. Of its battles, only the families of those in the file are needed. */
export interface Holdings {
  readonly houseRules: readonly HouseRules[];
  readonly armies: readonly Army[];
  readonly campaigns: readonly Campaign[];
  readonly battles: readonly Battle[];
}

export type Plan = { readonly [List in keyof Holdings]: readonly Step<Holdings[List][number]>[] };

interface Named {
  readonly id: string;
  readonly name: string;
}

export function stepsOf({ houseRules, armies, campaigns, battles }: Plan): Step[] {
  return [...houseRules, ...armies, ...campaigns, ...battles];
}

/** Decides what importing would do, and changes nothing. */
export function planImport(parcel: Parcel, holdings: Holdings, choices: Choices = {}): Plan {
  const ownRulesets = parcel.houseRules
    .filter((rules) => rules.kind === 'ruleset')
    .map((rules) => planRuleset(rules, holdings.houseRules, choices));
  // What was made for a ruleset follows it, if that is kept as a copy.
  const following = <T extends { ruleset: string }>(record: T): T => ({
    ...record,
    ruleset:
      ownRulesets.find(({ incoming }) => incoming.id === record.ruleset)?.id ?? record.ruleset,
  });
  const variants = parcel.houseRules
    .filter((rules) => rules.kind === 'variant')
    .map((rules) =>
      planRecord<HouseRules>('rules', rules, holdings.houseRules, choices, following(rules)),
    );
  const campaigns = parcel.campaigns.map((campaign) =>
    planRecord('campaign', campaign, holdings.campaigns, choices, campaign, copyOfCampaign),
  );
  return {
    houseRules: [...ownRulesets, ...variants],
    armies: parcel.armies.map((army) =>
      planRecord('army', army, holdings.armies, choices, following(army)),
    ),
    campaigns,
    battles: parcel.battles.map((battle) => {
      const placed = inItsCampaign(battle, parcel, campaigns, holdings.campaigns);
      const choice = choices[`battle/${placed.header.id}`];
      return planBattle(placed, holdings.battles, parcel.kind === 'battle', choice);
    }),
  };
}

function renamed<T extends Named>(record: T, id: string): T {
  return { ...record, id, name: copyName(record.name) };
}

/** `local` is the record in this phone's terms. */
function planRecord<T extends Named>(
  what: string,
  incoming: T,
  library: readonly T[],
  choices: Choices,
  local = incoming,
  copy: (record: T, id: string) => T = renamed,
): Step<T> {
  const common = { key: `${what}/${incoming.id}`, incoming, id: incoming.id };
  const held = library.find(({ id }) => id === incoming.id);
  if (!held) return { ...common, finding: 'new', options: ['add'], action: 'add', write: local };
  const same = { ...common, held, finding: 'same', options: ['skip'], action: 'skip' } as const;
  if ([incoming, local].map(canonical).includes(canonical(held))) return same;
  const id = copyId(incoming.id, incoming);
  const earlierCopy = library.find((each) => each.id === id);
  if (earlierCopy && canonical(earlierCopy) === canonical(copy(local, id))) return { ...same, id };

  // A copy that has been edited since is the player's own work, and is not written over.
  const options = WHEN_IN_CONFLICT.filter((each) => each !== 'keep-both' || !earlierCopy);
  const action = chosen(options, choices[common.key] ?? (earlierCopy && 'skip'));
  const step = { ...common, held, finding: 'differs', options, action } as const;
  if (action === 'keep-both') return { ...step, id, write: copy(local, id) };
  return action === 'replace'
    ? { ...step, write: local }
    : { ...step, id: earlierCopy?.id ?? step.id };
}

function planRuleset(
  rules: Extract<HouseRules, { kind: 'ruleset' }>,
  library: readonly HouseRules[],
  choices: Choices,
): Step<HouseRules> {
  const held = library.find(({ id }) => id === rules.id);
  const playsAlike =
    held?.kind === 'ruleset' && canonical(held.definition) === canonical(rules.definition);
  if (playsAlike && !rules.draft) {
    const step = planRecord<HouseRules>('rules', held, library, choices);
    if (!held.deleted || rules.deleted) return step;
    return {
      ...step,
      finding: 'new',
      options: ['add'],
      action: 'add',
      write: { ...held, deleted: false },
    };
  }
  return planRecord<HouseRules>('rules', rules, library, choices, rules, (_, id) => {
    const name = copyName(rules.definition.name, LIMITS.name);
    return { ...rules, id, name, definition: { ...rules.definition, name } };
  });
}

/** A copy of a campaign has copies of its battles, so that the two never touch. */
function copyOfCampaign(campaign: Campaign, id: string): Campaign {
  const battles = campaign.battles.map((battle) => ({
    ...battle,
    id: copyId(battle.id, [id, battle.id]),
  }));
  return { ...renamed(campaign, id), battles };
}

/** The battle with the campaign that it will belong to here. Without one it stands alone. */
function inItsCampaign(
  battle: SentBattle,
  { kind }: Parcel,
  steps: readonly Step<Campaign>[],
  library: readonly Campaign[],
): SentBattle {
  const { header } = battle;
  const step = steps.find(({ incoming }) => incoming.id === header.campaign);
  if (!step && kind === 'backup') return battle;
  const id = step?.id ?? header.campaign;
  const campaign = step?.write ?? library.find((each) => each.id === id);
  const ownId = id === header.campaign ? header.id : copyId(header.id, [id, header.id]);
  const belongs = campaign?.battles.some((each) => each.id === ownId);
  if (belongs) return { ...battle, header: { ...header, id: ownId, campaign: id } };
  // A backup restores even a battle that its campaign has cancelled.
  return step?.finding === 'new' ? battle : { ...battle, header: { ...header, campaign: null } };
}
