const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** 1,234 is a thousand to some readers and about one to others. */
const EITHER_WAY = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

function decimal(typed: string): number {
  const text = typed.trim().replace(/^([+-])\s+/, "$1");
  if (EITHER_WAY.test(text)) return Number.NaN;
  const plain = GROUPED.test(text) ? text.replaceAll(",", "") : text.replace(",", ".");
  return DECIMAL.test(plain) ? Number(plain) : Number.NaN;
}

/**
 * A decimal, a fraction or a percentage, as typed on an English, a European or a Chinese keyboard,
 * or as a figure prints it. Anything else, and whatever could mean two numbers, is NaN.
 */
export function parseAnswer(typed: string): number {
  const powered = typed
    .replace(/(?<![\d.,])(?<![×x*]\s*)10(?=[⁻⁰¹²³⁴-⁹])/, "1×10")
    .replace(/\s*[×x*]\s*10(\^|(?=[⁻⁰¹²³⁴-⁹]))/, "e");
  // Normalizing would turn 2² into 22, and 1½ into 11/2.
  if (/\d\s*[⁻⁰¹²³⁴-⁹¼-¾⅐-⅞]/.test(powered)) return Number.NaN;
  const text = powered.normalize("NFKC").replace(/[−–—]/g, "-").replaceAll("。", ".").trim();
  const [top, bottom = "1", ...more] = text.replace(/%$/, "/100").split(/[/⁄]/);
  const value = decimal(top) / decimal(bottom);
  return more.length === 0 && Number.isFinite(value) ? value : Number.NaN;
}
