import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { isReversal, standingsOf } from '../../../battle/history';
import { Badge } from '../../components/Badge';
import { Button } from '../../components/Button';
import { Await } from '../../components/DeadEnd';
import { Screen } from '../../components/Screen';
import { useLoaded } from '../../hooks/use-loaded';
import { battleScreen } from './battle-screen';
import { UndoTools } from './UndoTools';

const PAGE = 100;
const STANDING_WORDS = { undone: 'Undone', struck: 'Struck out' };

export const Log = battleScreen((playing) => {
  const { session, game, home } = playing;
  const [count, setCount] = useState(PAGE);
  const { seq } = game.state;
  const loaded = useLoaded(() => session.entries(Math.max(1, seq - count + 1), seq), [seq, count]);
  const footer = (
    <div class="row">
      <a class="button" href={`#${home}/owed`}>
        Owed tests
      </a>
      <a class="button" href={`#/report/battle/${session.header.id}`}>
        Report and notes
      </a>
    </div>
  );
  return (
    <Await loaded={loaded}>
      {(entries) => {
        const standings = standingsOf(entries);
        const shown = entries
          .filter((entry) => !isReversal(entry) && entry.kind !== 'clock')
          .toReversed();
        return (
          <Screen
            title="Log"
            subtitle="Latest first"
            back={home}
            tools={<UndoTools {...playing} />}
            footer={footer}
            scrollKey={`${home}/log`}
          >
            {shown.length === 0 && <p class="empty">Nothing has happened yet.</p>}
            {shown.map((entry, index) => {
              const standing = standings.get(entry.seq) ?? 'stands';
              const previous = shown[index - 1];
              return (
                <Fragment key={entry.id}>
                  {(previous?.turn !== entry.turn || previous.phase !== entry.phase) && (
                    <h2>
                      Turn {entry.turn} · {entry.phase}
                    </h2>
                  )}
                  <a class={`card log-entry ${standing}`} href={`#${home}/log/${entry.seq}`}>
                    {entry.action && <small>{entry.action.title}</small>} <span>{entry.text}</span>{' '}
                    {standing !== 'stands' && (
                      <Badge text={STANDING_WORDS[standing]} tone="plain" />
                    )}
                  </a>
                </Fragment>
              );
            })}
            {entries.length === count && seq > count && (
              <Button onClick={() => setCount(count + PAGE)}>Show earlier entries</Button>
            )}
          </Screen>
        );
      }}
    </Await>
  );
});
