import type { Change } from './changes';
import { link } from './fields';
import { kitFor, NO_FIELDS } from './kit';
import type { Procedure } from './procedure';
import type { Badge } from './ruleset';
import type { BattleView, Commander, Identity, Scene, Shape } from './scene';

/** Spread these into the commanders' state. */
export const attachmentFields = { attachedTo: link('Attached to') };

interface Attaching extends Shape {
  readonly commander: Shape['commander'] & { readonly attachedTo: string };
}

export interface Attachment<S extends Attaching> {
  /** The commander who is with the unit now. */
  readonly leaderOf: (unit: Identity, battle: BattleView<S>) => Commander<S> | undefined;
  /** Whom a "commander attached" tick means: the one who is with the unit, or else its own. */
  readonly presumedLeaderOf: (unit: Identity, battle: BattleView<S>) => Commander<S> | undefined;
  /** Makes such a tick stay true after the roll, by attaching or detaching him. */
  readonly keepTick: (unit: Identity, ticked: boolean, battle: BattleView<S>) => Change[];
  /** "With …", for either a unit or a commander. */
  readonly badges: (piece: Identity, battle: BattleView<S>) => Badge[];
  /** `attach` and `detach`. */
  readonly procedures: readonly Procedure[];
}

interface AttachmentRules<S extends Attaching> {
  readonly isOut: (commander: Commander<S>) => boolean;
  /** Why he may not leave the unit that he is with. */
  readonly whyTied?: (commander: Commander<S>, battle: BattleView<S>) => string | undefined;
}

const { role, procedure } = kitFor({
  army: {},
  tables: {},
  unit: NO_FIELDS,
  commander: { profile: {}, state: attachmentFields },
  side: NO_FIELDS,
});

function attaching({ id }: Identity, attachedTo: string): Change {
  return { type: 'set', piece: id, fields: { attachedTo } };
}

function proceduresFor<S extends Attaching>({ whyTied }: AttachmentRules<S>): Procedure[] {
  const objection = (commander: Identity, { battle }: Pick<Scene, 'battle'>): string | undefined =>
    whyTied?.(commander as Commander<S>, battle as BattleView<S>);
  const attach = procedure({
    id: 'attach',
    name: 'Attach',
    verb: 'joins',
    instant: true,
    roles: {
      commander: role.commander('Commander', { objection }),
      unit: role.friend('Unit to join'),
    },
    apply: ({ commander, unit }) => ({
      instruction: `${commander.name} is now with ${unit.name}.`,
      changes: [attaching(commander, unit.id)],
    }),
  });
  const detach = procedure({
    id: 'detach',
    name: 'Detach',
    verb: 'moves away',
    instant: true,
    roles: {
      commander: role.commander('Commander', {
        fits: ({ attachedTo }) => attachedTo !== '',
        objection,
      }),
    },
    apply: ({ commander, battle }) => ({
      instruction: `${commander.name} leaves ${battle.unit(commander.attachedTo)?.name ?? 'the unit'}.`,
      changes: [attaching(commander, '')],
    }),
  });
  return [attach, detach];
}

/** Commanders who join a unit and stay with it until they move away. */
export function attachment<S extends Attaching>(rules: AttachmentRules<S>): Attachment<S> {
  const leadersOf = (unit: Identity, { commanders }: BattleView<S>): Commander<S>[] =>
    commanders.filter((commander) => commander.attachedTo === unit.id && !rules.isOut(commander));

  const presumedLeaderOf: Attachment<S>['presumedLeaderOf'] = (unit, battle) => {
    const leader = leadersOf(unit, battle)[0] ?? battle.commanderOf(unit);
    return leader && !rules.isOut(leader) ? leader : undefined;
  };

  return {
    leaderOf: (unit, battle) => leadersOf(unit, battle)[0],
    presumedLeaderOf,
    keepTick(unit, ticked, battle) {
      if (!ticked) return leadersOf(unit, battle).map((leader) => attaching(leader, ''));
      const leader = presumedLeaderOf(unit, battle);
      return leader ? [attaching(leader, unit.id)] : [];
    },
    badges(piece, battle) {
      const self = battle.commanders.find(({ id }) => id === piece.id);
      const unit = self && !rules.isOut(self) ? battle.unit(self.attachedTo) : undefined;
      const company: readonly Identity[] = unit ? [unit] : leadersOf(piece, battle);
      return company.map(({ name }) => ({ text: `With ${name}`, tone: 'good' }));
    },
    procedures: proceduresFor(rules),
  };
}
