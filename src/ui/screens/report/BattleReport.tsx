import { battleReport } from '../../../report/battle-report';
import type { Block } from '../../../report/document';
import { readBattle } from '../../../storage/battles';
import { Await } from '../../components/DeadEnd';
import { useLoaded } from '../../hooks/use-loaded';
import { battleScreen } from '../battle/battle-screen';
import { ReportScreen, type BlockLink } from './ReportScreen';

export const BattleReport = battleScreen(({ session: { header }, game, home }) => {
  const loaded = useLoaded(
    async () => battleReport(await readBattle(header.id), game.rules.ruleset),
    [header.id, header.name, game.state.lastEntry],
  );
  const linkFor = (block: Block): BlockLink | undefined => {
    if (!('turn' in block)) return undefined;
    const [to, about] = [`/report/battle/${header.id}/note/${block.turn}`, `on turn ${block.turn}`];
    return block.type === 'note'
      ? { to: `${to}?entry=${block.seq}`, text: 'Edit note', about }
      : { to, text: 'Add a note', about };
  };
  return (
    <Await loaded={loaded}>
      {(report) => <ReportScreen report={report} home={home} linkFor={linkFor} />}
    </Await>
  );
});
