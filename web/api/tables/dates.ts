export type DateOrder = "dmy" | "mdy" | "ymd";

/** A date as it is written. Without an `order`, its three numbers could stand in any. */
export interface WrittenDate {
  parts: number[];
  order?: DateOrder;
  hasShortYear: boolean;
  /** Since midnight, less the offset from UTC. */
  seconds?: number;
}

const SECONDS_A_DAY = 86_400;
const CLOCK =
  /^(上午|下午)?\s?(\d{1,5})[:时点](\d\d)(?:[:分](\d\d(?:[.,]\d+)?)秒?|分)?\s?(?:([ap])\.?m\.?)?$/i;
const ZONE = /\s?(?:Z|UTC|GMT|(?:UTC|GMT)?([+-])(\d\d):?(\d\d)?)$/;
const DATE_AND_TIME = /^(.+?)(?:T|,? (?:at )?|(?<=日))((?:[上下]午 ?)?\d\d?[:时点]\d\d.*)$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? | ?(?:星期|周)[一二三四五六日天]/i;

const YEAR_FIRST = /^([12]\d{3})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/]|\. ?)(\d\d?)\2([12]\d{3}|\d\d)$/;
const CHINESE = /^(\d{4}) ?年 ?(\d\d?) ?月份?(?: ?(\d\d?) ?[日号])?$/;
const YEAR_MONTH = /^((?:1[89]|20)\d\d)[-/M](\d\d)$/;
const MONTH_YEAR = /^(\d\d)[-/]((?:1[89]|20)\d\d)$/;

let months: Map<string, number> | undefined;

function monthOf(name: string): number | undefined {
  months ??= new Map(
    ["pt", "it", "es", "fr", "de", "en-GB", "en-US"].flatMap((locale) =>
      (["long", "short"] as const).flatMap((month) => {
        const { format } = new Intl.DateTimeFormat(locale, { month, timeZone: "UTC" });
        return Array.from({ length: 12 }, (_, k): [string, number] => [
          format(Date.UTC(2000, k)).toLowerCase().replace(".", ""),
          k + 1,
        ]);
      }),
    ),
  );
  return months.get(name.toLowerCase());
}

/** The seconds in a time of day or a duration: 14:30, 2:30:15 pm, 36:00:00. */
export function parseClock(text: string): number | undefined {
  const [, chinese, hours, minutes, seconds = "0", half] = CLOCK.exec(text) ?? [];
  const [h, m, s] = [Number(hours), Number(minutes), Number(seconds.replace(",", "."))];
  if (!(m < 60 && s < 61) || (half && h > 12)) return undefined;
  const isAfternoon = chinese === "下午" || /p/i.test(half ?? "");
  const hour = chinese || half ? (h % 12) + (isAfternoon ? 12 : 0) : h;
  return hour * 3600 + m * 60 + s;
}

function known(year: string, month: string | number, day = "1"): WrittenDate {
  return { parts: [year, month, day].map(Number), order: "ymd", hasShortYear: year.length === 2 };
}

/** 1 Mar 2025, March 1st, 2025, 01-Mar-25, 01MAR2025, 2025-Mar-01, March 2025. */
function withMonthName(text: string): WrittenDate | undefined {
  const words = text.replace(/(?<=\d)(?:st|nd|rd|th|er)\b| (?:of|de)\b/gi, "");
  const [name, ...otherWords] = words.match(/\p{L}+/gu) ?? [];
  const [first, second, ...otherNumbers] = words.match(/\d+/g) ?? [];
  if (!name || !first || otherWords.length + otherNumbers.length > 0) return undefined;
  const month = name.length >= 3 && (first.length === 4 || second) && monthOf(name);
  if (!month || /[^\p{L}\d ,./-]/u.test(words)) return undefined;
  const [year, day] = first.length === 4 ? [first, second] : [second, first];
  return /^(?:[12]\d)?\d\d$/.test(year) ? known(year, month, day) : undefined;
}

function parseDay(text: string): WrittenDate | undefined {
  let found = YEAR_FIRST.exec(text);
  if (found) return known(found[1], found[3], found[4]);
  found = CHINESE.exec(text) ?? YEAR_MONTH.exec(text);
  if (found) return known(found[1], found[2], found[3]);
  found = MONTH_YEAR.exec(text);
  if (found) return known(found[2], found[1]);
  found = YEAR_LAST.exec(text);
  if (!found) return withMonthName(text);
  const [, first, mark, second, year] = found;
  const hasShortYear = year.length === 2;
  // 1.2.10 is a version, and 3-4-12 a code.
  if (hasShortYear && mark !== "/" && text.length < 8) return undefined;
  // Those who write points put the day first.
  const order = mark[0] === "." && !hasShortYear && Number(second) <= 12 ? "dmy" : undefined;
  return { parts: [first, second, year].map(Number), order, hasShortYear };
}

export function parseDate(cell: string): WrittenDate | undefined {
  if (cell.length < 6 || cell.length > 60 || !/[\d０-９]{2}/.test(cell)) return undefined;
  const text = cell.normalize("NFKC").replace(WEEKDAY, "");
  const [, day, time] = DATE_AND_TIME.exec(text) ?? [];
  if (!time) return parseDay(text);
  const [date, seconds] = [parseDay(day), parseClock(time.replace(ZONE, ""))];
  if (!date || seconds === undefined || seconds > SECONDS_A_DAY) return undefined;
  const [, sign = "+", hours = "0", minutes = "0"] = ZONE.exec(time) ?? [];
  date.seconds = seconds - Number(`${sign}1`) * (Number(hours) * 3600 + Number(minutes) * 60);
  return date;
}

/** Days since 1970-01-01, or undefined if the calendar has no such day. */
export function daysOf(date: WrittenDate, fallback: DateOrder): number | undefined {
  const order = date.order ?? fallback;
  const written = date.parts[order.indexOf("y")];
  const month = date.parts[order.indexOf("m")];
  const day = date.parts[order.indexOf("d")];
  // As in a spreadsheet, two digits are a year from 1930 to 2029.
  const century = written < 30 ? 2000 : 1900;
  const time = Date.UTC(date.hasShortYear ? century + written : written, month - 1, day);
  if (day < 1 || day > 31 || new Date(time).getUTCMonth() !== month - 1) return undefined;
  return (time / 1000 + (date.seconds ?? 0)) / SECONDS_A_DAY;
}
