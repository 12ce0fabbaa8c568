import type { JSX } from 'preact';
import { rolesOf } from '../../../battle/casting';
import { isOut, viewOf } from '../../../battle/game';
import { owedTests } from '../../../battle/owed';
import type { PieceRecord } from '../../../battle/state';
import type { SideIndex } from '../../../dice/roll';
import { procedureOf, type Badge } from '../../../rules/ruleset';
import type { Piece, PieceKind, Scene } from '../../../rules/scene';
import { Icon } from '../../components/Icon';
import { PieceFace } from '../../components/PieceCard';
import { useRowsInView } from '../../hooks/use-rows-in-view';
import { reporting } from '../../messages';
import type { Playing } from './battle-screen';
import { folded, toggleFold } from './roster-view';

/** Past this many units on a side, each takes one line. */
const MOST_FULL_ROWS = 10;

/** What a tap on a piece does. */
export interface Picking {
  readonly kind: PieceKind;
  /** Pieces that cannot be picked open their own page instead. */
  canPick(piece: Piece): boolean;
  /** Pieces that could be picked only by overruling the rules recede. */
  isDiscouraged(piece: Piece): boolean;
  onPick(piece: Piece): Promise<void>;
}

interface SideListProps extends Playing {
  readonly scene: Scene;
  readonly side: SideIndex;
  readonly picking: Picking | undefined;
}

/** A badge for each test that a piece owes, by piece id. */
export function owedBadges({ game }: Pick<Playing, 'game'>): Map<string, Badge[]> {
  const badges = new Map<string, Badge[]>();
  for (const { cast, isDue } of owedTests(game)) {
    const procedure = procedureOf(game.rules.ruleset, cast.procedure);
    if (!procedure) continue;
    // The first role takes the test. In a fight, both sides do.
    const takers = rolesOf(procedure).filter(([, role], index) => index === 0 || role.joinable);
    const badge: Badge = { text: `${procedure.name} ${isDue ? 'due' : 'owed'}`, tone: 'warning' };
    for (const id of takers.flatMap(([role]) => [
      cast.roles[role] ?? '',
      ...(cast.joined[role] ?? []),
    ])) {
      badges.set(id, [...(badges.get(id) ?? []).filter(({ text }) => text !== badge.text), badge]);
    }
  }
  return badges;
}

export function SideList({
  session,
  game,
  home,
  scene,
  side,
  picking,
}: SideListProps): JSX.Element {
  const { state, rules } = game;
  const records = Object.values(state.pieces).filter((piece) => piece.side === side);
  const isCompact = records.filter(({ kind }) => kind === 'unit').length > MOST_FULL_ROWS;
  const owed = owedBadges({ game });
  const ticked = rules.ruleset.procedures.filter(({ done }) => done);
  const kind = picking?.kind ?? 'unit';
  const cardBrigade = scene.battle.card?.brigade;
  const brigades = Object.values(state.brigades)
    .filter((brigade) => brigade.side === side)
    .toSorted(
      (first, second) => Number(second.id === cardBrigade) - Number(first.id === cardBrigade),
    );
  let rowsLeft = useRowsInView(brigades.length + records.length);

  const row = (record: PieceRecord): JSX.Element => {
    const piece = viewOf(rules.ruleset, record);
    const page = `#${home}/pieces/${piece.id}`;
    const canPick = picking?.canPick(piece) ?? false;
    const recedes =
      picking?.kind === piece.kind ? !canPick || picking.isDiscouraged(piece) : isOut(rules, piece);
    const done = ticked
      .filter(({ id }) => scene.battle.timesActed(piece, id, 'phase') > 0)
      .map((each) => each.done);
    const face = (
      <PieceFace
        rules={rules}
        scene={scene}
        piece={piece}
        number={record.number}
        badges={owed.get(piece.id)}
        done={done.join(', ')}
      />
    );
    return (
      <li key={piece.id} class={`piece side-${side}${recedes ? ' receded' : ''}`}>
        {picking && canPick ? (
          <button
            type="button"
            class="piece-face"
            onClick={() => reporting(() => picking.onPick(piece))}
          >
            {face}
          </button>
        ) : (
          <a class="piece-face" href={page}>
            {face}
          </a>
        )}
        {canPick && (
          <a class="icon-button piece-more" href={page} aria-label={`Details of ${piece.name}`} />
        )}
      </li>
    );
  };

  const commanderLink = (record: PieceRecord): JSX.Element => {
    const commander = viewOf(rules.ruleset, record);
    return (
      <a key={record.id} class="commander" href={`#${home}/pieces/${record.id}`} dir="auto">
        {isOut(rules, commander) ? <s>{record.name}</s> : record.name}
      </a>
    );
  };

  // Commanders who are on offer have cards of their own, above the brigades.
  const commanders =
    kind === 'commander' ? [] : records.filter((record) => record.kind === 'commander');
  const offered = kind === 'unit' ? [] : records.filter((record) => record.kind === kind);
  const leaders = commanders.filter(({ brigade }) => brigade === null);
  return (
    <div class={isCompact ? 'side-list compact' : 'side-list'}>
      {offered.length > 0 && <ul class="pieces">{offered.map(row)}</ul>}
      {brigades.map(({ id, name }) => {
        if (rowsLeft <= 0) return null;
        const foldKey = `${session.header.id}/${id}`;
        const isOpen = !folded.value.has(foldKey);
        const units = records.filter((record) => record.kind === 'unit' && record.brigade === id);
        const drawn = isOpen ? units.slice(0, rowsLeft) : [];
        rowsLeft -= 1 + drawn.length;
        return (
          <section key={id}>
            <div class="brigade">
              <h2>
                <button type="button" aria-expanded={isOpen} onClick={() => toggleFold(foldKey)}>
                  <Icon name={isOpen ? 'down' : 'next'} />
                  <span dir="auto">
                    {name}
                    {!isOpen &&
                      units.length > 0 &&
                      ` (${units[0]?.number}–${units.at(-1)?.number})`}
                  </span>
                </button>
              </h2>
              {commanders.filter(({ brigade }) => brigade === id).map(commanderLink)}
            </div>
            {isOpen && <ul class="pieces">{drawn.map(row)}</ul>}
          </section>
        );
      })}
      {leaders.length > 0 && (
        <div class="brigade">
          <h2>In command</h2>
          {leaders.map(commanderLink)}
        </div>
      )}
    </div>
  );
}
