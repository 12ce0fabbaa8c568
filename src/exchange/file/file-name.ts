/** A player's name for something, made safe as a file name on any system. */
export function fileNameFor(name: string, ending: string): string {
  const safe = name.replaceAll(/[\p{Cc}<>:"/\\|?*]+/gu, ' ').replace(/^[\s.]+/, '');
  return `${Array.from(safe).slice(0, 60).join('').trim() || 'Adjutant'}${ending}`;
}
