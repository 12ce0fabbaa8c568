import { set } from '../../rules/changes';
import { choice } from '../../rules/fields';
import { note, rollTotal } from '../../rules/script';
import { rowReached } from '../../rules/thresholds';
import { counted, sentences } from '../../rules/words';
import { FATES, presentName, procedure, putsOut, role } from './kit';

const INSTRUCTIONS: typeof FATES = {
  unhurt: 'is not hit',
  wounded: 'is wounded, but carries on',
  woundedOut: 'is wounded and out of the game',
  killed: 'is killed',
};

export const commanderRisk = procedure({
  id: 'commander-risk',
  name: 'Commander’s risk',
  verb: 'is at risk',
  done: 'Rolled',
  once: 'turn',
  roles: { commander: role.commander('Commander') },

  result: () => ({ fate: choice('Fate', FATES) }),
  measure: { of: 'fate', label: 'His fate', better: 'lower' },

  *roll({ commander, tables, origin }) {
    const score = yield* rollTotal(commander, 'Risk', tables.risk.dice, tables.hits.die);
    const fate = rowReached(tables.fates, score);
    const row = fate ?? 'wounded';
    const reading = `${fate ? 'reaches' : 'under'} ${tables.fates[row]}`;
    yield* note(`Score ${score}`, reading, origin(`fates.${row}`));
    return { fate: fate ?? 'unhurt' };
  },

  apply({ commander, tables, origin, result: { fate } }) {
    const losesCard = putsOut(fate) && commander.brigade !== null;
    const fields = commander.replaced ? { replacementFate: fate } : { fate };
    return {
      instruction: sentences(
        `${presentName(commander)} ${INSTRUCTIONS[fate]}.`,
        losesCard && `His brigade misses ${counted(tables.risk.turnsMissed, 'turn')}.`,
      ),
      // An earlier wound does not heal.
      changes: fate === 'unhurt' ? [] : [set(commander, fields)],
      origin: losesCard ? origin('risk.turnsMissed') : 'stated',
    };
  },
});
