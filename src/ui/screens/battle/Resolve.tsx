import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Fields } from '../../../army/values';
import { resolve } from '../../../battle/action';
import { attempt, isCastable } from '../../../battle/attempt';
import { dismiss } from '../../../battle/deeds';
import type { Cast } from '../../../battle/state';
import type { Session } from '../../../play/session';
import { flatInputs } from '../../../rules/inputs';
import { procedureOf } from '../../../rules/ruleset';
import { Button } from '../../components/Button';
import { Objections } from '../../components/Objections';
import { Screen } from '../../components/Screen';
import { useRoll, type RollProgress } from '../../hooks/use-roll';
import { reporting } from '../../messages';
import { goBack, replace } from '../../navigation';
import { battleScreen, type Playing } from './battle-screen';
import { CastCards, JoinControls } from './CastCards';
import { castAddress, castFrom, showResult } from './flow';
import { OwnDiceToggles } from './OwnDiceToggles';
import { Stale } from './Stale';

/** Straight after another unit's shot at the same target, its range is the likeliest again. */
function carriedOver(session: Session, cast: Cast): Fields {
  const { game } = session;
  const previous = session.latest(({ seq }) => seq === game.state.stacks.undo?.seq)?.action;
  const [, ...others] = Object.keys(procedureOf(game.rules.ruleset, cast.procedure)?.roles ?? {});
  const isSameTarget =
    others.length > 0 && others.every((role) => previous?.cast.roles[role] === cast.roles[role]);
  if (previous?.cast.procedure !== cast.procedure || !isSameTarget) return {};
  const { unanswered, inputs } = attempt(game, cast);
  // The same choice means the same distance only for the same kind of weapon.
  const earlier = flatInputs(attempt(game, previous.cast).inputs);
  const isAlike = (key: string): boolean =>
    JSON.stringify(earlier[key]) === JSON.stringify(flatInputs(inputs)[key]);
  return Object.fromEntries(
    Object.entries(previous.inputs).filter(([key]) => unanswered.includes(key) && isAlike(key)),
  );
}

function startingProgress(session: Session, cast: Cast): RollProgress {
  const { draft } = session;
  if (draft && castAddress('', 'do', draft.cast) === castAddress('', 'do', cast)) return draft;
  return { chosen: carriedOver(session, cast), entered: [], ownDice: session.header.ownDice };
}

function Form({
  cast,
  owed,
  ...playing
}: Playing & { cast: Cast; owed: string | undefined }): JSX.Element {
  const { session, game, home } = playing;
  const [progress, setProgress] = useState(() => startingProgress(session, cast));
  const [isOverruled, setOverruled] = useState(progress.entered.length > 0);
  const where = castAddress(home, 'do', cast, owed);
  const tried = useMemo(
    () => attempt(game, cast, progress.chosen, owed),
    [game, where, progress.chosen],
  );

  const { body, footer } = useRoll({
    tried,
    progress,
    onProgress: (next) => {
      setProgress(next);
      if (next.entered.length + progress.entered.length > 0)
        reporting(() => session.keepDraft({ ...next, cast, owed }));
    },
    onFinish: async (finished, odds) =>
      showResult(home, await session.perform(() => resolve(tried, finished, odds))),
  });

  // No input changes these, so a toggle need not redraw them.
  const [cards, joining] = useMemo(
    () => [
      <CastCards key="cards" tried={tried} />,
      <JoinControls
        key="joining"
        tried={tried}
        onChange={(next) => replace(castAddress(home, 'do', next, owed))}
      />,
    ],
    [game, where],
  );

  const overrule = (
    <>
      <Button onClick={() => setOverruled(true)}>Overrule and carry on</Button>
      <Button kind="primary" onClick={() => goBack(home)}>
        Back to the roster
      </Button>
    </>
  );
  const test = tried.owed;
  const dismissTest = async (key: string): Promise<void> => {
    await session.perform((now) => dismiss(now, key));
    goBack(home);
  };
  const isForbidden = tried.objections.length > 0 && !isOverruled;
  return (
    <Screen
      title={tried.procedure.name}
      subtitle={test ? test.reasons.join(' · ') : `Turn ${game.state.clock.turn}`}
      back={home}
      footer={isForbidden ? overrule : footer}
    >
      <Objections objections={tried.objections} role="alert" />
      {cards}
      {body}
      {joining}
      {progress.ownDice.includes(true) && <OwnDiceToggles {...playing} />}
      {test && (
        <Button kind="quiet" onClick={() => dismissTest(test.key)}>
          Dismiss this test
        </Button>
      )}
    </Screen>
  );
}

export const Resolve = battleScreen((playing) => {
  const procedure = procedureOf(playing.game.rules.ruleset, playing.param('procedure'));
  const asked = procedure && castFrom(procedure, playing.query);
  if (!asked || !isCastable(playing.game, asked.cast)) return <Stale home={playing.home} />;
  return <Form key={Object.values(asked.cast.roles).join()} {...playing} {...asked} />;
});
