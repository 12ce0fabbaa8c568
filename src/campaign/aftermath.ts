import type { Fields } from '../army/values';
import { whyImpossible, type SideIndex } from '../dice/roll';
import type { Homecoming } from '../rules/campaign';
import { appDice, ownDice, run, type DiceSource, type Run } from '../rules/run';
import type { Step } from '../rules/script';
import { CampaignRefusal, type Campaign, type CampaignBattle, type Part } from './campaign';
import { resultFor, rollOf, type Standing } from './roll';
import { battleAt, withLastBattle } from './stage';
import { aftermathOf, asUnit, type War } from './views';

/** One unit's aftermath, ready for any of the three runners. */
export function scriptFor(war: War, battle: CampaignBattle, member: Standing): Step<Homecoming> {
  const { tables, origin } = war.rules;
  const unit = asUnit(war.rules, member);
  const facts = battle.units[member.id]?.facts ?? {};
  const result = resultFor(member.side, battle);
  return () => aftermathOf(war).roll({ unit, facts, result, tables, origin });
}

/** How far the real dice entered so far take a unit. */
export function progressOf(war: War, battle: CampaignBattle, member: Standing): Run<Homecoming> {
  return run(scriptFor(war, battle, member), ownDice(battle.units[member.id]?.dice ?? []));
}

/** Runs the chosen units as far as their real dice go, and then on with `more`, if it is given. */
function advance(
  war: War,
  battle: CampaignBattle,
  isChosen: (member: Standing) => boolean,
  more?: (member: Standing) => DiceSource,
): Campaign {
  const units = { ...battle.units };
  for (const member of rollOf(war.campaign).values()) {
    const part = units[member.id];
    if (!part || part.outcome || !isChosen(member)) continue;
    const source: DiceSource = (request, earlier) =>
      ownDice(part.dice)(request, earlier) ?? more?.(member)(request, earlier);
    const rolled = run(scriptFor(war, battle, member), source);
    if (rolled.waitingFor) continue;
    const { fate, changes } = rolled.result;
    const [rolls, working] = [[...rolled.rolls], [...rolled.working]];
    const fields = { ...member.fields, ...changes } as Fields;
    units[member.id] = { ...part, outcome: { fate, fields, rolls, working } };
  }
  return withLastBattle(war.campaign, { ...battle, units });
}

/** Closes the facts. Units that need no dice are settled at once. */
export function beginRolls(war: War): Campaign {
  return advance(war, { ...battleAt(war.campaign, 'facts'), stage: 'rolls' }, () => true);
}

/** The app's dice depend on the battle and the unit alone, so rolling again gives the same. */
export function rollSide(war: War, side: SideIndex): Campaign {
  const battle = battleAt(war.campaign, 'rolls');
  const dice = ({ id }: Standing): DiceSource => appDice([battle.id, 'aftermath', id]);
  return advance(war, battle, (member) => member.side === side, dice);
}

export function enterDie(war: War, id: string, value: number): Campaign {
  const battle = battleAt(war.campaign, 'rolls');
  const [member, part] = [rollOf(war.campaign).get(id), battle.units[id]];
  const request = member && !part?.outcome && progressOf(war, battle, member).waitingFor;
  if (!part || !request) throw new CampaignRefusal('That unit has nothing left to roll.');
  const problem = whyImpossible(request, value);
  if (problem) throw new CampaignRefusal(problem);
  const units = { ...battle.units, [id]: { ...part, dice: [...part.dice, value] } };
  return advance(war, { ...battle, units }, (each) => each.id === id);
}

function unrolled({ facts }: Part): Part {
  return { facts, dice: [], outcome: null };
}

/** Takes back one unit's dice. Spoils go back too, since who is short may change. */
export function clearRolls(war: War, id: string): Campaign {
  const battle = battleAt(war.campaign, 'rolls');
  const part = battle.units[id];
  if (!part) return war.campaign;
  const units = { ...battle.units, [id]: unrolled(part) };
  return advance(war, { ...battle, units, gifts: [] }, (each) => each.id === id);
}

export function reopenFacts(campaign: Campaign): Campaign {
  const parts = Object.entries(battleAt(campaign, 'rolls').units);
  const units = Object.fromEntries(parts.map(([id, part]) => [id, unrolled(part)]));
  return withLastBattle(campaign, { stage: 'facts', units, gifts: [] });
}
