import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';

/** Whether the screen opens at its top, and not where it was last scrolled to. */
export const OpensAtTop = createContext(false);

/** No row, and no bar of a screen, is shorter than a touch target. */
const SHORTEST_ROW_PIXELS = 48;

/** How many rows of a list to draw: a screenful for the first paint, and then all of them. */
export function useRowsInView(rows: number, bars: number): number {
  const opensAtTop = useContext(OpensAtTop);
  const [limit, setLimit] = useState(() =>
    opensAtTop ? Math.ceil(screen.height / SHORTEST_ROW_PIXELS) - bars : Infinity,
  );
  const isCutShort = rows > limit;
  useEffect(() => {
    if (isCutShort) setLimit(Infinity);
  }, [isCutShort]);
  return limit;
}
