/** What people's spreadsheets call the things that most army lists have. */
export const SYNONYMS = {
  arm: ['arm', 'troop type', 'unit type', 'branch'],
  grade: ['quality', 'class', 'morale', 'morale grade', 'rating', 'experience'],
  figures: ['figs', 'strength', 'size', 'models', 'crew'],
  weapon: ['weapons', 'armament', 'armed with'],
  infantry: ['inf', 'foot', 'line', 'line infantry'],
  cavalry: ['cav', 'horse', 'light cavalry', 'heavy cavalry', 'dragoons', 'hussars'],
  artillery: ['art', 'arty', 'guns', 'battery', 'foot art', 'foot arty', 'field artillery'],
  musket: ['muskets', 'smoothbore', 'carbine'],
  rifle: ['rifles', 'rifled musket'],
} as const;
