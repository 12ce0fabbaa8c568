import { standingsOf } from '../../../battle/history';
import { canStrike, dependentsOf } from '../../../battle/strike';
import { counted } from '../../../rules/words';
import { Button } from '../../components/Button';
import { Await } from '../../components/DeadEnd';
import { Instruction } from '../../components/Instruction';
import { Screen } from '../../components/Screen';
import { Working } from '../../components/Working';
import { useLoaded } from '../../hooks/use-loaded';
import { goBack } from '../../navigation';
import { battleScreen } from './battle-screen';
import { Stale } from './Stale';

const MOST_DEPENDENTS_SHOWN = 10;

export const LogEntry = battleScreen(({ session, game, home, param }) => {
  const seq = Number(param('entry'));
  const latest = game.state.seq;
  const loaded = useLoaded(
    async () => (seq >= 1 && seq <= latest ? session.entries(seq, latest) : []),
    [seq, latest],
  );
  const log = `${home}/log`;
  return (
    <Await loaded={loaded}>
      {(entries) => {
        const [entry, ...later] = entries;
        if (entry?.seq !== seq) return <Stale home={home} />;
        const { action } = entry;
        const standing = standingsOf(entries).get(seq);
        const isStrikable = standing === 'stands' && canStrike(entry);
        const dependents = isStrikable ? dependentsOf(entry, later) : [];
        const strike = async (): Promise<void> => {
          await session.strike(entry);
          goBack(log);
        };
        const footer = isStrikable && (
          <Button kind="danger" onClick={strike}>
            {dependents.length > 0 ? 'Strike it out anyway' : 'Strike out this entry'}
          </Button>
        );
        return (
          <Screen
            title={action?.title ?? 'Log entry'}
            subtitle={`Turn ${entry.turn} · ${entry.phase}`}
            back={log}
            footer={footer}
          >
            {standing !== 'stands' && (
              <p class="card warning">
                This entry was {standing === 'struck' ? 'struck out' : 'undone'}.
              </p>
            )}
            {dependents.length > 0 && (
              <section class="card warning">
                <p>
                  <strong>
                    {counted(dependents.length, 'later entry', 'later entries')} depended on this
                    one.
                  </strong>{' '}
                  Striking it out leaves what they did as it is, so check the units afterwards.
                </p>
                <ul>
                  {dependents.slice(0, MOST_DEPENDENTS_SHOWN).map((dependent) => (
                    <li key={dependent.id}>
                      Turn {dependent.turn}: {dependent.action?.title ?? dependent.text}
                    </li>
                  ))}
                </ul>
              </section>
            )}
            <Instruction text={entry.text} rolls={action?.rolls} origin={action?.origin} />
            <Working title="Working" lines={action?.working ?? []} />
            {action?.overrode.map((objection) => (
              <p key={objection} class="hint">
                Overruled: {objection}
              </p>
            ))}
          </Screen>
        );
      }}
    </Await>
  );
});
