import type { OweChange } from '../rules/changes';
import { isOut, phaseOf, pieceIn, type Game } from './game';
import type { Cast, Moment, Owed } from './state';

export interface OwedTest extends Owed {
  readonly key: string;
  readonly isDue: boolean;
}

/** Those that are due come first, and before them those owed at once. */
export function owedTests(game: Game): OwedTest[] {
  const urgency = ({ isDue, due }: OwedTest): number => Number(isDue) + Number(due === null);
  return Object.entries(game.state.owed)
    .map(([key, owed]) => ({ ...owed, key, isDue: hasCome(game, owed.due) }))
    .toSorted((first, second) => urgency(second) - urgency(first));
}

export function dueTests(game: Game): OwedTest[] {
  return owedTests(game).filter(({ isDue }) => isDue);
}

/** The owed test that running this cast settles. Who is named first does not matter. */
export function testSettledBy(game: Game, cast: Cast): OwedTest | undefined {
  return owedTests(game).find((test) => castKey(test.cast) === castKey(cast));
}

/** The test that a change asks for, merged with any owed for the same pieces and cause. */
export function mergedDebt(game: Game, change: OweChange): [key: string, owed: Owed] {
  const { procedure, roles, joined = {}, cause = '', reason, inputs, when } = change;
  const cast: Cast = {
    procedure,
    roles: Object.fromEntries(Object.entries(roles).map(([role, { id }]) => [role, id])),
    joined: Object.fromEntries(
      Object.entries(joined).map(([role, units]) => [role, units.map(({ id }) => id)]),
    ),
  };
  const key = `${castKey(cast)}/${cause}`;
  const earlier = game.state.owed[key];
  const due = when === 'now' ? null : nextChance(game, procedure, when === 'next-round');
  return [
    key,
    {
      cast,
      reasons: [...new Set([...(earlier?.reasons ?? []), reason])],
      inputs: { ...earlier?.inputs, ...inputs },
      due: earlier && due ? earlier.due : due,
      causedBy: [...new Set([...(earlier?.causedBy ?? []), game.state.seq + 1])],
    },
  ];
}

export function hasLapsed(game: Game, { cast }: Owed): boolean {
  return Object.values(cast.roles).some((id) => {
    const piece = pieceIn(game, id);
    return !piece || isOut(game.rules, piece);
  });
}

function castKey({ procedure, roles }: Cast): string {
  return `${procedure}/${Object.values(roles).toSorted().join('+')}`;
}

function hasCome(game: Game, due: Moment | null): boolean {
  const { turn } = game.state.clock;
  if (!due) return true;
  if (due.turn !== turn) return due.turn < turn;
  const { phases } = game.rules;
  return phases.findIndex(({ id }) => id === due.phase) <= phases.indexOf(phaseOf(game));
}

function nextChance(game: Game, procedure: string, afterThisPhase: boolean): Moment | null {
  const { phases } = game.rules;
  const first = phases.indexOf(phaseOf(game)) + Number(afterThisPhase);
  for (let position = first; position < first + phases.length; position++) {
    const phase = phases[position % phases.length];
    if (phase?.procedures.includes(procedure)) {
      return {
        turn: game.state.clock.turn + Math.floor(position / phases.length),
        phase: phase.id,
      };
    }
  }
  return null;
}
