import type { Fields } from '../army/values';
import type { Identity } from './scene';

interface Debt {
  /** Shown to the players: "New losses". */
  readonly reason: string;
  /**
   * `now`, or in the first phase that lists the procedure: counting this one (`in-its-phase`, the
   * default) or not counting it (`next-round`).
   */
  readonly when?: 'now' | 'in-its-phase' | 'next-round';
  /** Tests merge when procedure, pieces and cause are the same. */
  readonly cause?: string;
  /** Inputs to fill in, by flat key. */
  readonly inputs?: Fields;
  /** If the second role's unit already has this fight coming, the first joins in against it. */
  readonly joinsIn?: boolean;
  /** Further units on either role's side. */
  readonly joined?: Readonly<Record<string, readonly Identity[]>>;
}

export interface OweChange extends Debt {
  readonly type: 'owe';
  readonly procedure: string;
  readonly roles: Readonly<Record<string, Identity>>;
}

/** What a rule asks for. The battle records it as effects, with values before and after. */
export type Change =
  | { readonly type: 'set'; readonly piece: string; readonly fields: Fields }
  | OweChange;

export function set<Piece extends Identity>(
  piece: Piece,
  fields: Partial<Omit<NoInfer<Piece>, keyof Identity>>,
): Change {
  return { type: 'set', piece: piece.id, fields: fields as Fields };
}

/** Queues a procedure. It lapses by itself if one of its pieces leaves the battle or its role first. */
export function owe(procedure: string, roles: OweChange['roles'], debt: Debt): Change {
  return { type: 'owe', procedure, roles, ...debt };
}
