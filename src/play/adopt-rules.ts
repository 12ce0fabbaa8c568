import { isCastable } from '../battle/attempt';
import { dismiss, switchRules } from '../battle/deeds';
import type { RulesCopy } from '../battle/state';
import { openRules } from '../rules/ruleset';
import { registry } from './registry';
import type { Move, Session } from './session';

/**
 * Switches a battle to a variant, or to a later edit of a player's own ruleset, as a log entry.
 * Owed tests that the new rules cannot run are dismissed first.
 */
export async function adoptRules(session: Session, copy: RulesCopy, text: string): Promise<void> {
  const rules = openRules(await registry.load(copy), copy.values, session.game.rules.distances);
  const { state } = session.game;
  const dismissals = Object.entries(state.owed)
    .filter(([, { cast }]) => !isCastable({ state, rules }, cast))
    .map(
      ([key]): Move =>
        (game) =>
          dismiss(game, key),
    );
  // A variant shares its ruleset's phases by name, which only the old rules can look up.
  const isEdit = copy.definition !== undefined;
  await session.perform(...dismissals, (game) =>
    switchRules(isEdit ? { state: game.state, rules } : game, copy, text),
  );
}
