// Decimal numerals, read in place and correctly rounded, which saves a string for each.
const [PLUS, MINUS, ZERO, LOWER_E, UPPER_E] = [..."+-0eE"].map((c) => c.charCodeAt(0));
/** Those that are exact doubles. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, k) => Number(`1e${k}`));
/** A longer whole number may be an identifier. */
const MOST_WHOLE_DIGITS = 15;
/** So many digits fit a 32-bit integer. */
const RUN = 9;

/** What rounding took from the product of a and b (Dekker). */
function productError(a: number, b: number): number {
  const splitA = a * 134_217_729;
  const splitB = b * 134_217_729;
  const highA = splitA - (splitA - a);
  const highB = splitB - (splitB - b);
  const lowA = a - highA;
  const lowB = b - highB;
  return highA * highB - a * b + highA * lowB + lowA * highB + lowA * lowB;
}

/** (high * scale + low) / divisor, from exact parts. NaN if it lies too near a tie to round. */
function quotient(high: number, scale: number, low: number, divisor: number): number {
  const product = high * scale;
  const rest = productError(high, scale) + low;
  const first = product / divisor;
  const remainder = product - first * divisor - productError(first, divisor);
  // Only this line rounds, twice.
  const second = (remainder + rest) / divisor;
  const rounded = first + second * (1 + 1e-15);
  return rounded === first + second * (1 - 1e-15) ? rounded : Number.NaN;
}

export class Numerals {
  /** Just past the numeral that was last read. */
  end = 0;
  private readonly text: string;
  private readonly point: number;

  /** `point` is the decimal mark's character code, or -1 for none. */
  constructor(text: string, point: number) {
    this.text = text;
    this.point = point;
  }

  /** A number like -12.5 or 1.25e-03, or else NaN. What may be an identifier is no number. */
  read(from: number): number {
    // Most numerals have few digits and no exponent, and need only one division.
    const { text, point } = this;
    const minus = Number(this.codeAt(from) === MINUS);
    const start = from + minus;
    const stop = Math.min(start + RUN + 1, text.length);
    let at = start;
    let pointAt = -1;
    let digits = 0;
    let code = 0;
    for (; at < stop; at++) {
      code = text.charCodeAt(at);
      if ((code - ZERO) >>> 0 <= 9) digits = (digits * 10 + code - ZERO) | 0;
      else if (code === point && pointAt < 0) pointAt = at;
      else break;
    }
    const whole = (pointAt < 0 ? at : pointAt) - start;
    const isPlain = whole === 1 || (whole > 1 && text.charCodeAt(start) !== ZERO);
    if (!isPlain || code === LOWER_E || code === UPPER_E) return this.readAny(from);
    const places = pointAt < 0 ? 0 : at - pointAt - 1;
    if (at < stop) {
      this.end = at;
      return ((1 - 2 * minus) * digits) / POWERS_OF_TEN[places];
    }
    const size = pointAt < 0 ? Number.NaN : this.readOn(at, digits, places);
    return Number.isNaN(size) ? this.readAny(from) : (1 - 2 * minus) * size;
  }

  /** The rest of a fraction that begins high / 10^places, if one more run of digits ends it. */
  private readOn(from: number, high: number, places: number): number {
    const { text } = this;
    const stop = Math.min(from + RUN + 1, text.length);
    let at = from;
    let low = 0;
    let code = 0;
    for (; at < stop; at++) {
      code = text.charCodeAt(at);
      if ((code - ZERO) >>> 0 > 9) break;
      low = (low * 10 + code - ZERO) | 0;
    }
    if (at === stop || code === LOWER_E || code === UPPER_E) return Number.NaN;
    this.end = at;
    const scale = POWERS_OF_TEN[at - from];
    const divisor = POWERS_OF_TEN[places + at - from];
    const digits = high * scale + low;
    return digits <= 9e15 ? digits / divisor : quotient(high, scale, low, divisor);
  }

  /** Adds each number that the delimiter follows. Returns where the first other cell starts. */
  readRun(from: number, delimiter: number, cells: unknown[]): number {
    for (let at = from; ; at = this.end + 1) {
      const number = this.read(at);
      if (Number.isNaN(number) || this.codeAt(this.end) !== delimiter) return at;
      cells.push(number);
    }
  }

  private readAny(from: number): number {
    const { text } = this;
    const start = this.codeAt(from) === MINUS ? from + 1 : from;
    let at = start;
    // The digits are high * scale + low, and `high` takes as many as stay exact.
    let high = 0;
    let scale = 1;
    let low = 0;
    let pointAt = -1;
    for (;;) {
      const first = at;
      const stop = Math.min(at + RUN, text.length);
      let run = 0;
      for (; at < stop; at++) {
        const digit = text.charCodeAt(at) - ZERO;
        if (digit >>> 0 > 9) break;
        run = (run * 10 + digit) | 0;
      }
      const shift = POWERS_OF_TEN[at - first];
      if (scale === 1 && (high + 1) * shift <= 9e15) {
        high = high * shift + run;
      } else {
        low = low * shift + run;
        scale *= shift;
      }
      if (at - first === RUN) continue;
      if (pointAt >= 0 || this.codeAt(at) !== this.point) break;
      pointAt = at++;
    }
    const whole = (pointAt < 0 ? at : pointAt) - start;
    const isPadded = whole > 1 && text.charCodeAt(start) === ZERO;
    if (whole === 0 || whole > MOST_WHOLE_DIGITS || isPadded) return Number.NaN;

    this.end = at;
    const places = pointAt < 0 ? 0 : at - pointAt - 1 - this.exponent();
    let size = Number.NaN;
    if (places >= 0 && places < POWERS_OF_TEN.length && scale <= 1e15) {
      const divisor = POWERS_OF_TEN[places];
      size = scale === 1 ? high / divisor : quotient(high, scale, low, divisor);
    }
    if (Number.isNaN(size)) size = Number(text.slice(start, this.end).replace(",", "."));
    // Spelled without its point, it could pass for a code.
    if (this.end > at && (Number.isInteger(size) || size < 1e-6)) return Number.NaN;
    return start > from ? -size : size;
  }

  private codeAt(at: number): number {
    return at < this.text.length ? this.text.charCodeAt(at) : 0;
  }

  /** Moves past an exponent of one or two digits, if there is one. */
  private exponent(): number {
    const letter = this.codeAt(this.end);
    if (letter !== LOWER_E && letter !== UPPER_E) return 0;
    const sign = this.codeAt(this.end + 1);
    const first = this.end + (sign === PLUS || sign === MINUS ? 2 : 1);
    let size = 0;
    for (let at = first; at < first + 2; at++) {
      const digit = this.codeAt(at) - ZERO;
      if (digit >>> 0 > 9) break;
      size = size * 10 + digit;
      this.end = at + 1;
    }
    return sign === MINUS ? -size : size;
  }
}
