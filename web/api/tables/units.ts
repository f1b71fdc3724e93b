import type { Cell } from "./cells.ts";

const METRIC = "[nµμumcdhkMG]?(?:g|m|s|[lL]|mol|M|Hz|Pa|bar|W|Wh|J|V|A|N|Ω|cal|eV|B)";
const WORDS = `t h d K C F ha hr hrs min mins sec secs yr yrs (?:second|minute|hour|day|week|month|year)s?
  in ft yd mi lbs? oz gal mph mpg kph rpm bpm ppm ppb psi atm mmHg dB deg degC degF rad hp pcs
  (?:met(?:er|re)|lit(?:er|re)|gram|tonne|ton|acre|mile|pound|dollar|euro|point|degree|unit)s?
  inch(?:es)? feet percent pct count yuan USD EUR GBP CNY RMB JPY Kg KG`;
const CHINESE =
  "[十百千万亿]*(?:美?元|人次?|个|件|次|台|户|岁|年|天|小时|分钟?|秒|吨|公?斤|[毫千]?克|[毫厘]?米|公里|[平立]方(?:米|公里)|公顷|亩|毫?升|摄氏度|度)";
const SIGNS = "[%‰℃℉]|°[CF]?|\\p{Sc}";
const FACTOR = `(?:${METRIC}|${WORDS.split(/\s+/).join("|")}|${CHINESE}|${SIGNS})(?:\\^?-?[123]|⁻?[¹²³])?`;
const UNIT = new RegExp(`^(?:1?/)?${FACTOR}(?:(?: per |[/·* ])${FACTOR}){0,3}$`, "u");
const BRACKETED = /^[([（【].*[)\]）】]$/;
const DATE_PATTERN = /^(?=.*(?:yy|mm))[ymdhs]+(?:[-/.: ][ymdhs]+)+$/i;

/** Whether a cell under a column's name could be its unit: kg, t/ha, (per head), 万元. */
export function isUnit(cell: Cell): boolean {
  const text = String(cell);
  return UNIT.test(text) || BRACKETED.test(text) || DATE_PATTERN.test(text);
}

/** "5 kg" as ["5", "kg"]. One letter that touches the digits makes a code, such as seat 5A. */
export function splitQuantity(text: string): [amount: string, unit: string] | undefined {
  const [, amount, space, unit] = /^([-+−]?[\d.,]*\d)(\s?)(\D.{0,15})$/.exec(text) ?? [];
  if (!unit || !UNIT.test(unit) || (!space && /^[A-Z]$/.test(unit))) return undefined;
  // A percent or currency sign is part of the number.
  if (/^[%\p{Sc}]$/u.test(unit)) return undefined;
  return [amount, unit];
}
