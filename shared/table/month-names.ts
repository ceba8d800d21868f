/**
 * Month names without accents, in English, German, French, Spanish, Italian, Portuguese, Dutch, the Scandinavian
 * languages, Polish, Turkish, Indonesian and Russian. A table rather than Intl, whose names differ between versions.
 */
const names = [
  'january januar janner janvier enero gennaio janeiro januari styczen stycznia ocak январь января',
  'february februar fevrier febrero febbraio fevereiro februari luty lutego subat февраль февраля',
  'march marz maerz mrz mars marzo marco maart mrt marts marzec marca mart maret март марта',
  'april avril abril aprile kwiecien kwietnia nisan апрель апреля',
  'may mai mayo maggio maio mei maj maja mayıs маи мая',
  'june juni juin junio giugno junho czerwiec czerwca haziran июнь июня',
  'july juli juillet julio luglio julho lipiec lipca temmuz июль июля',
  'august aout agosto augustus augusti sierpien sierpnia agustos agustus август августа',
  'september septembre septiembre settembre setembro wrzesien wrzesnia eylul сентябрь сентября',
  'october oktober octobre octubre ottobre outubro pazdziernik pazdziernika ekim октябрь октября',
  'november novembre noviembre novembro listopad listopada kasım ноябрь ноября',
  'december dezember decembre diciembre dicembre dezembro desember grudzien grudnia aralık декабрь декабря',
];

const SHORTEST = 3;

/** Each name and each start of one. A start that two months share, such as "jui", names neither. */
function monthsByStart(): ReadonlyMap<string, number | undefined> {
  const months = new Map<string, number | undefined>();
  names.forEach((line, index) => {
    for (const name of line.split(' ')) {
      for (let length = SHORTEST; length <= name.length; length++) {
        const start = name.slice(0, length);
        months.set(start, months.has(start) && months.get(start) !== index + 1 ? undefined : index + 1);
      }
    }
  });
  return months;
}

const months = monthsByStart();

/** 1 to 12, for a lower-case name or its abbreviation. */
export const monthNamed = (word: string): number | undefined =>
  months.get(word) ?? months.get(word.normalize('NFD').replace(/\p{M}/gu, ''));
