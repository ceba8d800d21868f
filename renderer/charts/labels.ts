/** Chart.js neither wraps nor cuts a label. Long names often share their start, so the middle gives way. */
export function shortened(name: string, most = 32): string {
  const letters = [...name.replace(/\s+/g, ' ')];
  const room = /\p{Script=Han}/u.test(name) ? Math.ceil(most / 2) : most;
  if (letters.length <= room) return letters.join('');
  const end = Math.floor(room / 2);
  return `${letters.slice(0, room - end - 1).join('')}…${letters.slice(-end).join('')}`;
}
