import type { Battle } from '../battle/record';
import {
  describeResult,
  foughtBattles,
  pendingBattle,
  type CampaignBattle,
} from '../campaign/campaign';
import { factFields, factsInWords } from '../campaign/facts';
import {
  FATE_NAMES,
  rollOf,
  rollOfHonour,
  whyAbsent,
  type Service,
  type Standing,
} from '../campaign/roll';
import { aftermathOf, asUnit, changesInWords, summariser, type War } from '../campaign/views';
import { SIDES, type SideIndex } from '../dice/roll';
import { capitalised, counted, sentences } from '../rules/words';
import { accountOf, costInWords } from './account';
import { credit } from './battle-report';
import { actionsIn, chronicleOf, type Chronicle } from './chronicle';
import {
  dateOf,
  heading,
  list,
  paragraph,
  section,
  type Block,
  type Chart,
  type Report,
  type Row,
  type Table,
} from './document';
import { fortuneOf, luckSection } from './luck';

function standingInWords({ campaign }: War): string {
  const fought = foughtBattles(campaign);
  if (fought.length === 0) return 'No battle has been decided yet.';
  const wins = (side: SideIndex | null): number =>
    fought.filter(({ winner }) => winner === side).length;
  const scores = SIDES.map(
    (side) => `${counted(wins(side), 'victory', 'victories')} for ${campaign.sides[side]}`,
  );
  const draws = wins(null) > 0 ? [counted(wins(null), 'draw')] : [];
  return `After ${counted(fought.length, 'battle')}: ${[...scores, ...draws].join(', ')}.`;
}

function strengthChart({ campaign, rules }: War): Chart[] {
  const { units } = rules.ruleset;
  const fought = foughtBattles(campaign);
  const points = Array.from({ length: fought.length + 1 }, (_, count) => {
    const serving = [...rollOf(campaign, fought.slice(0, count)).values()].filter(
      ({ kind, gone, joined }) => kind === 'unit' && !gone && joined <= count,
    );
    const values = SIDES.map((side) =>
      serving
        .filter((member) => member.side === side)
        .reduce(
          (total, member) => total + units.strength(asUnit(rules, member), rules.tables).left,
          0,
        ),
    );
    return { label: count === 0 ? 'Start' : `${count}`, values };
  });
  const caption = `${capitalised(units.strengthNoun)} on the roll after each battle`;
  return fought.length > 0
    ? [{ type: 'chart', caption, step: 'Battle', sides: campaign.sides, points }]
    : [];
}

/** What one battle meant for a unit or a commander. Empty if it came through unchanged. */
function serviceInWords(war: War, member: Standing, service: Service): string[] {
  const { kind, part, fate, before, after } = service;
  const facts = part
    ? factsInWords(factFields(war, { ...member, fields: before }), part.facts)
    : [];
  return [
    ...facts,
    ...(kind === 'gift' ? [`Given a ${aftermathOf(war).spoils?.noun}`] : []),
    ...(fate && fate !== 'fit' && fate !== 'returns' ? [FATE_NAMES[fate]] : []),
    ...changesInWords(war.rules.ruleset, member.kind, before, after),
  ];
}

function aftermathTables(war: War, members: readonly Standing[], battle: CampaignBattle): Table[] {
  const rows = SIDES.flatMap((side): Row[] => {
    const own = members.flatMap((member) => {
      const services =
        member.side === side ? member.record.filter((each) => each.battle === battle) : [];
      const told = services.flatMap((service) => serviceInWords(war, member, service));
      return told.length > 0 ? { cells: [member.name, `${told.join('. ')}.`] } : [];
    });
    return own.length > 0 ? [{ cells: [war.campaign.sides[side]], kind: 'group' }, ...own] : [];
  });
  const caption = `The aftermath of ${battle.name}`;
  return rows.length > 0
    ? [{ type: 'table', caption, head: ['Name', 'What befell them'], rows }]
    : [];
}

function chapter(
  war: War,
  members: readonly Standing[],
  battle: CampaignBattle,
  log?: Chronicle,
): Block[] {
  const { campaign } = war;
  const result = battle.stage === 'fighting' ? 'Not yet decided' : describeResult(campaign, battle);
  const unlogged = battle.withApp
    ? 'Its log is not on this phone, or cannot be read.'
    : 'It was fought without the app, so there is no account of its turns.';
  const title = `${campaign.battles.indexOf(battle) + 1}. ${battle.name}`;
  const isUnsettled = battle === pendingBattle(campaign) && battle.stage !== 'fighting';
  return [
    { ...heading(title), battle: log && battle.id },
    ...paragraph(
      sentences(
        `${dateOf(battle.time)}. ${result}.`,
        log ? costInWords(log) : unlogged,
        isUnsettled && 'Its aftermath is still to be applied.',
      ),
    ),
    ...(log ? accountOf(log) : []),
    ...aftermathTables(war, members, battle),
  ];
}

function armyTable(war: War, members: readonly Standing[], side: SideIndex): Table {
  const summarise = summariser(war.rules);
  const rowOf = (member: Standing): Row => {
    const battles = member.record.filter(({ kind }) => kind === 'battle').length;
    const changes = changesInWords(war.rules.ruleset, member.kind, member.raised, member.fields);
    const state = [whyAbsent(war, member) ?? [], changes].flat().join('. ');
    const unchanged = member.kind === 'unit' ? 'As raised' : 'Fit';
    return { cells: [member.name, `${battles}`, state || unchanged], detail: summarise(member) };
  };
  const own = members.filter((member) => member.side === side);
  const brigades = war.campaign.brigades.flatMap(({ id, name }): Row[] => {
    const rows = own.filter(({ brigade }) => brigade === id).map(rowOf);
    return rows.length > 0 ? [{ cells: [name], kind: 'group' }, ...rows] : [];
  });
  const rows = [...own.filter(({ brigade }) => !brigade).map(rowOf), ...brigades];
  return {
    type: 'table',
    caption: war.campaign.sides[side],
    head: ['Name', 'Battles', 'Now'],
    rows,
  };
}

/** `logs` are those of the campaign's battles that are to hand. The rest are told from their facts. */
export function campaignReport(war: War, logs: readonly Battle[]): Report {
  const { campaign } = war;
  const { ruleset } = war.rules;
  const roll = rollOf(campaign);
  const members = [...roll.values()];
  const chronicles = campaign.battles.map(({ id }) => {
    const log = logs.find(({ header }) => header.id === id);
    return log && chronicleOf(log, ruleset);
  });
  const actions = chronicles.flatMap((chronicle) => (chronicle ? actionsIn(chronicle) : []));
  const honoured = rollOfHonour(roll).map(
    (member) => `${member.name} (${campaign.sides[member.side]}). ${whyAbsent(war, member)}.`,
  );
  return {
    title: campaign.name,
    subtitle: `${campaign.sides.join(' against ')} · a campaign`,
    blocks: [
      ...paragraph(standingInWords(war), 'lead'),
      ...section('Strength by battle', strengthChart(war)),
      ...campaign.battles.flatMap((battle, index) =>
        chapter(war, members, battle, chronicles[index]),
      ),
      ...section(
        'The armies now',
        SIDES.map((side) => armyTable(war, members, side)),
      ),
      ...section('Roll of honour', list(honoured)),
      ...luckSection(ruleset, campaign.sides, fortuneOf(ruleset, actions)),
      ...credit(ruleset, campaign.rules),
    ],
  };
}
